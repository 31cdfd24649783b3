"""The user that root hands over to, and the files that become theirs to own or read."""

import os
import pwd
import stat
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

NONROOT = 65532
"""An id that containers use for this by custom, and that no system gives out."""
READ, SEARCH = 0o4, 0o1


@dataclass(frozen=True)
class Account:
    name: str
    uid: int
    gid: int
    groups: list[int]

    @classmethod
    def find(cls, user: str) -> Self:
        """By name or number. A number needs no entry in the system's list of users."""
        try:
            entry = pwd.getpwuid(int(user)) if user.isdecimal() else pwd.getpwnam(user)
        except KeyError:
            if not user.isdecimal():
                sys.exit(f"TUTORBOT_USER: there is no user {user}.")
            return cls("tutorbot", int(user), int(user), [int(user)])
        return cls(entry.pw_name, entry.pw_uid, entry.pw_gid, os.getgrouplist(entry.pw_name, entry.pw_gid))

    def may(self, path: Path, rights: int) -> bool:
        found = path.stat()
        shift = 6 if found.st_uid == self.uid else 3 if found.st_gid in self.groups else 0
        return found.st_mode >> shift & rights == rights

    def grant(self, path: Path, rights: int) -> None:
        """Through the group, so that the owner stays. The rights of the group before are not passed on."""
        if not self.may(path, rights):
            os.chown(path, -1, self.gid)
            path.chmod(stat.S_IMODE(path.stat().st_mode) & ~stat.S_IRWXG | rights << 3)

    def take(self, folder: Path) -> None:
        """The user can already write here, so no link is followed, and a file with a name elsewhere is left alone."""
        os.chown(folder, self.uid, self.gid)
        for _, folders, files, handle in os.fwalk(folder):
            for name in folders + files:
                with suppress(FileNotFoundError):  # The bot may be running.
                    found = os.lstat(name, dir_fd=handle)
                    if found.st_uid != self.uid and (found.st_nlink == 1 or stat.S_ISDIR(found.st_mode)):
                        os.chown(name, self.uid, self.gid, dir_fd=handle, follow_symlinks=False)

    def become(self, home: Path) -> None:
        """For good."""
        os.setgroups(self.groups)
        os.setgid(self.gid)
        os.setuid(self.uid)
        os.environ.update(HOME=str(home), USER=self.name, LOGNAME=self.name)
