from bot.plugin import Plugin

plugin = Plugin(
    "core",
    __file__,
    personal=[
        "states",
        "sessions",
        "members",
        "inbox",
        "outbox",
        "receipts",
        "tasks",
        "events",
        "practice",
        "transcript",
        "allowances",
        "undelivered",
        "audit",
    ],
)
