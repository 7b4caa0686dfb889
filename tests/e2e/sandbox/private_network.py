"""Runs its arguments beside two name servers and a web server, with ./etc and ./run as the system's.

It is for `unshare --mount --net`: nothing that it does is seen outside those namespaces.
"""

import fcntl
import http.server
import os
import socket
import struct
import subprocess
import sys
import threading

SIOCSIFFLAGS, IFF_UP = 0x8914, 1


def answer_names(server: socket.socket, prefix: bytes) -> None:
    while True:
        query, asker = server.recvfrom(512)
        end = query.index(0, 12) + 5
        is_known = query[13 : 13 + query[12]] == prefix
        has_record = is_known and query[end - 4 : end - 2] == b"\0\1"
        header = struct.pack("!5H", 0x8180 if is_known else 0x8183, 1, has_record, 0, 0)
        record = struct.pack("!3HIH4B", 0xC00C, 1, 1, 0, 4, 127, 0, 0, 1) * has_record
        server.sendto(query[:2] + header + query[12:end] + record, asker)


class Greeter(http.server.BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(200)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()


control = socket.socket()
fcntl.ioctl(control, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
web = http.server.HTTPServer(("127.0.0.1", 8000), Greeter)
for folder in ["run", "etc"]:
    subprocess.run(["mount", "--no-mtab", "--bind", folder, f"/{folder}"], check=True)
name_servers = {number: socket.socket(type=socket.SOCK_DGRAM) for number in [2, 3]}
for number, server in name_servers.items():
    server.bind((f"127.0.0.{number}", 53))

# The servers last for as long as the program holds its end of this pipe.
ended, running = os.pipe()
os.set_inheritable(running, True)
if os.fork():
    os.execv(sys.argv[1], sys.argv[1:])
os.close(running)
for number, server in name_servers.items():
    threading.Thread(target=answer_names, args=(server, b"on-%d" % number), daemon=True).start()
threading.Thread(target=web.serve_forever, daemon=True).start()
os.read(ended, 1)
