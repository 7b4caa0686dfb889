use anyhow::{Result, bail};

pub fn play() -> Result<()> {
    bail!("there is no demo yet")
}
