use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use brinebox_core::text::printable;
use brinebox_fetch::diagnosis::{Remedy, Step, Trial, Verdict};
use brinebox_fetch::{ErrorKind, HeaderMap, HeaderValue, Origin, Request, Url};

/// Check whether games on an origin may fetch a URL, and show what to change if not
#[derive(clap::Args)]
pub struct Arguments {
    /// What the game fetches, such as https://cdn.example/maps/e1.bin
    #[arg(value_parser = whole_url)]
    url: Url,
    /// Where the game is served, such as https://game.example; null for a local file
    #[arg(long)]
    origin: Origin,
    /// The request's method
    #[arg(long, short = 'X', default_value = "GET")]
    method: String,
    /// A header that the game sets; may be repeated
    #[arg(long, short = 'H', value_name = "NAME: VALUE", value_parser = split_header)]
    header: Vec<(String, String)>,
    /// Really send a method that can change things, such as POST or DELETE, and not only its preflight
    #[arg(long)]
    send: bool,
    /// Follow redirects to loopback and private addresses
    #[arg(long)]
    allow_local_network: bool,
}

fn whole_url(text: &str) -> Result<Url, &'static str> {
    text.parse().map_err(|_| "expected a whole URL, such as https://cdn.example/maps/e1.bin")
}

fn split_header(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once(':').ok_or("expected one like 'Content-Type: text/csv'")?;
    Ok((name.trim().into(), value.into()))
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let Self { url, origin, method, header, send, allow_local_network } = self;
        let mut request = Request::new(&method, url)?;
        for (name, value) in header {
            request = request.header(name.as_bytes(), value.as_bytes())?;
        }
        let trial = Trial { request, origin, may_change_things: send, allow_local_network };
        let runtime = tokio::runtime::Runtime::new().context("cannot start threads")?;
        let diagnosis = runtime.block_on(trial.run());
        runtime.shutdown_background();

        let out = &mut io::stdout().lock();
        for (number, step) in (1..).zip(&diagnosis.steps) {
            show_step(out, number, step)?;
        }
        show_verdict(out, diagnosis.verdict)
    }
}

fn show_step(out: &mut impl Write, number: u32, step: &Step) -> io::Result<()> {
    let lines = |mark: char, headers: &HeaderMap| -> String {
        let line = |(name, value): (_, &HeaderValue)| {
            let value = String::from_utf8_lossy(value.as_bytes());
            format!("   {mark} {name}: {}\n", printable(&value))
        };
        headers.iter().map(line).collect()
    };
    let note = if step.is_preflight { " (preflight)" } else { "" };
    writeln!(out, "{number}. {} {}{note}", step.method, step.url)?;
    writeln!(out, "{}   < {}\n{}", lines('>', &step.sent), step.status, lines('<', &step.received))
}

fn show_verdict(out: &mut impl Write, verdict: Verdict) -> anyhow::Result<ExitCode> {
    match verdict {
        Verdict::Allowed { visible_headers, out_of_reach } => {
            writeln!(out, "Allowed. Headers that the game sees: {}", visible_headers.join(", "))?;
            if let Some(space) = out_of_reach {
                writeln!(
                    out,
                    "The server has a {space} address, though, which a game from a public address or \
                     a local file reaches only with --allow-local-network or --assets."
                )?;
            }
            Ok(ExitCode::SUCCESS)
        }
        Verdict::NotSent => {
            writeln!(
                out,
                "Nothing stops the request from being sent. It could change something on the server, \
                 so it was not; add --send to check its response too."
            )?;
            Ok(ExitCode::SUCCESS)
        }
        Verdict::RefusedByCors(error, remedy) => {
            writeln!(out, "Refused: {}", printable(&error.to_string()))?;
            show_remedy(out, &remedy)?;
            Ok(ExitCode::FAILURE)
        }
        Verdict::Failed(error) if error.kind() == ErrorKind::Refused => {
            writeln!(out, "Refused: {}", printable(&error.to_string()))?;
            Ok(ExitCode::FAILURE)
        }
        Verdict::Failed(error) => Err(anyhow::anyhow!("cannot fetch {error}")),
    }
}

fn show_remedy(out: &mut impl Write, remedy: &Remedy) -> io::Result<()> {
    let headers = remedy.headers().into_iter().map(|(name, value)| format!("{name}: {value}"));
    let preflight = if remedy.needs_preflight() { "answer OPTIONS with 204, and " } else { "" };
    for (heading, lines) in [
        (&*format!("The server must {preflight}send"), headers.collect()),
        ("nginx, in the location block", remedy.for_nginx()),
        ("Apache, in the site's configuration or .htaccess", remedy.for_apache()),
        ("S3, as the bucket's CORS configuration", remedy.for_s3()),
    ] {
        writeln!(out, "\n{heading}:\n    {}", lines.join("\n    "))?;
    }
    Ok(())
}
