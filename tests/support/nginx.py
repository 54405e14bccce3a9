"""A real nginx on loopback, with the configuration of docs/hosting."""

import grp
import os
import pwd
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.postgres import free_port

CONFIGURATION = Path(__file__).parents[2] / "docs/hosting/nginx.conf"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def certificate(folder):
    request = ["openssl", "req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=alias"]
    files = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", "cert.pem", "-keyout", "key.pem"]
    subprocess.run([*request, *files], cwd=folder, check=True, capture_output=True)
    return folder / "cert.pem", folder / "key.pem"


@contextmanager
def nginx(folder, ports, changes=()):
    """Gives its port."""
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if program is None:
        pytest.skip("no nginx: install it (`sudo apt install nginx-light` on Debian and Ubuntu)")
    certificate(folder)
    port, text = free_port(), CONFIGURATION.read_text("utf-8")
    paths = "".join(f" {kind}_temp_path {kind};" for kind in TEMPORARY)
    user, group = pwd.getpwuid(os.geteuid()).pw_name, grp.getgrgid(os.getegid()).gr_name
    # Only its ports, its user and its paths differ.
    ours = {
        "listen 443": f"listen 127.0.0.1:{port}",
        ":8765": f":{ports[0]}",
        ":8766": f":{ports[-1]}",
        "user www-data": f"user {user} {group}",
        "/etc/aliasgame": str(folder),
        "/run/": f"{folder}/",
        "/var/log/nginx/error.log": "stderr",
        "/var/log/nginx/": f"{folder}/",
        "include /etc/nginx/": f"include {folder}/",
        "\nhttp {": "\nhttp {" + paths,
    }
    for old, new in {**ours, **dict(changes)}.items():
        assert old in text
        text = text.replace(old, new)
    (folder / "mime.types").touch()
    (folder / "nginx.conf").write_text(text, "utf-8")
    # systemd starts it with room for 1,024 files.
    command = ["sh", "-c", 'ulimit -Sn 1024 && exec "$@"', "sh", program, "-g", "daemon off;"]
    command += ["-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as process:
        try:
            while process.poll() is None and not _answers(port):
                time.sleep(0.02)
            yield port
        finally:
            # Killed, it would leave its workers running.
            process.terminate()


def _answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
