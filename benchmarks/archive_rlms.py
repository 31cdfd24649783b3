"""The `rlms` side of benchmarks/archive.py, run by an interpreter that has `rlms`.

Each line in gives a run as JSON; each line out gives its seconds and its rows. `rlms` runs the model's code
unsandboxed, so this is only ever pointed at the scripted model.
"""

import ast
import json
import sys
import time
from functools import partial

import rlm.core.rlm
from rlm import RLM
from rlm.core.lm_handler import LMHandler

for line in sys.stdin:
    run = json.loads(line)
    # `rlms` has no public option for the width of llm_query_batched.
    rlm.core.rlm.LMHandler = partial(LMHandler, batch_max_concurrent=run["width"])
    client = {"base_url": run["url"], "api_key": "none"}
    peer = RLM(
        backend_kwargs=client | {"model_name": "scripted"},
        other_backends=["openai"],
        other_backend_kwargs=[client | {"model_name": "reader"}],
    )
    started, cpu = time.perf_counter(), time.process_time()
    answer = peer.completion(run["documents"], root_prompt=run["question"]).response
    spent = {"seconds": time.perf_counter() - started, "cpu": time.process_time() - cpu}
    print(json.dumps(spent | {"rows": len(ast.literal_eval(answer))}), flush=True)
