use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::Command;

use brinebox_tests::{Running, wait_until, write};

/// Dropping it stops it.
pub struct Nginx {
    pub port: u16,
    _process: Running,
}

impl Nginx {
    /// `listen` follows the address in that directive; `server` is the rest of the server block.
    pub fn start(folder: &Path, listen: &str, server: &str) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path temporary;"))
            .concat();
        let configuration = format!(
            "daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
             http {{ access_log off; {temporary}
               server {{ listen 127.0.0.1:{port} {listen}; {server} }} }}"
        );
        write(folder.join("nginx.conf"), configuration);
        let mut command = Command::new("/usr/sbin/nginx");
        command.arg("-p").arg(folder).args(["-c", "nginx.conf", "-e", "stderr"]);
        let mut process = Running::spawn(&mut command);
        wait_until("nginx", || {
            assert!(!process.has_ended(), "{}", process.stderr());
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        });
        Self { port, _process: process }
    }
}
