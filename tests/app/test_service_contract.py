"""Schemathesis against the running service."""

import subprocess

from trips import NOW, XIAMEN, program, tripwright
from tripwright.evals.serving import serving


def test_no_generated_request_gets_a_server_error_or_an_undocumented_answer(database, tmp_path, monkeypatch):
    # With a real token and real ids, the requests get past the door and into each route.
    token = f"Bearer {tripwright('token', 'create', 'ann').stdout.strip()}"
    monkeypatch.setenv("TRIPWRIGHT_TURNS_A_MINUTE", "10000")
    with serving("--now", NOW.isoformat()) as served:
        served.http.headers["Authorization"] = token
        started = served.start(XIAMEN)
        served.reply(started)
        ids = "\n".join(f'"path.{name}" = "{value}"' for name, value in started.items())
        (tmp_path / "schemathesis.toml").write_text(f"[parameters]\n{ids}\n")
        run = [
            *(program("schemathesis"), "run", f"{served.url}/openapi.json", "--header", f"Authorization: {token}"),
            *("--seed", "1", "--max-examples", "10", "--phases", "examples,fuzzing"),
            *("--checks", "not_a_server_error,status_code_conformance,response_schema_conformance"),
        ]
        for which in ("--exclude-method", "--include-method"):
            found = subprocess.run([*run, which, "DELETE"], capture_output=True, text=True)
            assert found.returncode == 0, found.stdout
        assert " ERROR " not in served.log.read_text()
