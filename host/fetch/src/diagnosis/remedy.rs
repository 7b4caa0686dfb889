//! The headers that would let a request through, in the words of common servers.

use http::Method;

use crate::Request;
use crate::cors::{Preflight, Refusal};

/// Allows no more than the one request needs.
pub struct Remedy {
    origin: String,
    method: Method,
    header_names: Vec<String>,
    needs_preflight: bool,
}

impl Remedy {
    pub(super) fn new(refusal: &Refusal, request: &Request) -> Self {
        let preflight = Preflight::of(request);
        Self {
            origin: refusal.origin_to_allow().into(),
            method: request.method.clone(),
            needs_preflight: preflight.is_needed(),
            header_names: preflight.header_names,
        }
    }

    /// Whether the server must also answer `OPTIONS`.
    pub fn needs_preflight(&self) -> bool {
        self.needs_preflight
    }

    pub fn headers(&self) -> Vec<(&'static str, String)> {
        let mut headers = vec![("Access-Control-Allow-Origin", self.origin.clone())];
        if self.needs_preflight {
            headers.push(("Access-Control-Allow-Methods", self.method.to_string()));
        }
        if !self.header_names.is_empty() {
            headers.push(("Access-Control-Allow-Headers", self.header_names.join(", ")));
        }
        headers
    }

    pub fn for_nginx(&self) -> Vec<String> {
        let preflight = ["if ($request_method = OPTIONS) { return 204; }"];
        self.directives(|name, value| format!("add_header {name} \"{value}\" always;"), &preflight)
    }

    pub fn for_apache(&self) -> Vec<String> {
        let preflight = [
            "RewriteEngine On",
            "RewriteCond %{REQUEST_METHOD} OPTIONS",
            "RewriteRule ^ - [R=204,L]",
        ];
        self.directives(|name, value| format!("Header always set {name} \"{value}\""), &preflight)
    }

    /// A bucket's CORS configuration.
    pub fn for_s3(&self) -> Vec<String> {
        if !["GET", "HEAD", "PUT", "POST", "DELETE"].contains(&self.method.as_str()) {
            return vec![format!("None will do: S3 cannot allow the method {}.", self.method)];
        }
        vec![
            "[{".into(),
            format!("  \"AllowedOrigins\": [{:?}],", self.origin),
            format!("  \"AllowedMethods\": [{:?}],", self.method.as_str()),
            format!("  \"AllowedHeaders\": {:?}", self.header_names),
            "}]".into(),
        ]
    }

    fn directives(&self, set: impl Fn(&str, &str) -> String, preflight: &[&str]) -> Vec<String> {
        let mut lines: Vec<_> =
            self.headers().iter().map(|(name, value)| set(name, value)).collect();
        if self.needs_preflight {
            lines.extend(preflight.iter().map(ToString::to_string));
        }
        lines
    }
}
