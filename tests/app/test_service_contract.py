"""Schemathesis against the running service."""

import subprocess

from trips import XIAMEN, program


def test_no_generated_request_gets_a_server_error_or_an_undocumented_answer(database, served, tmp_path):
    started = served.start(XIAMEN)
    served.reply(started)
    # With real ids, the requests get past the look-up and into each route.
    ids = "\n".join(f'{name} = "{value}"' for name, value in started.items())
    (tmp_path / "schemathesis.toml").write_text(f"[parameters]\n{ids}\n")
    run = [program("schemathesis"), "run", f"{served.url}/openapi.json", "--seed", "1", "--max-examples", "10"]
    checks = ["--checks", "not_a_server_error,status_code_conformance,response_schema_conformance"]
    for which in (["--exclude-method", "DELETE"], ["--include-method", "DELETE"]):
        found = subprocess.run([*run, *checks, *which, "--phases", "examples,fuzzing"], capture_output=True, text=True)
        assert found.returncode == 0, found.stdout
    assert " ERROR " not in served.log.read_text()
