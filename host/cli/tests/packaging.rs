//! What `cargo package` puts in each crate that can be published.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

fn cargo(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO")).args(arguments).arg("--offline").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_crate_that_can_be_published_carries_both_licences() {
    let metadata = cargo(&["metadata", "--no-deps", "--format-version=1"]);
    let metadata: Value = serde_json::from_str(&metadata).unwrap();
    let root = Path::new(metadata["workspace_root"].as_str().unwrap());
    let packages = metadata["packages"].as_array().unwrap().iter();
    let public: Vec<_> = packages.filter(|package| package["publish"].is_null()).collect();
    assert!(public.iter().any(|package| package["name"] == env!("CARGO_PKG_NAME")));
    for package in public {
        let manifest = package["manifest_path"].as_str().unwrap();
        let listed = cargo(&["package", "--list", "--allow-dirty", "--manifest-path", manifest]);
        for name in ["LICENSE-APACHE", "LICENSE-MIT"] {
            let own = Path::new(manifest).with_file_name(name);
            let is_listed = listed.lines().any(|line| line == name);
            assert!(
                is_listed && fs::read(&own).ok() == Some(fs::read(root.join(name)).unwrap()),
                "{} is not packaged; make it a link to the workspace's",
                own.display()
            );
        }
    }
}
