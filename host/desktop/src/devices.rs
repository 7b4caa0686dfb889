//! Which devices there are, for `brinebox doctor`. An error is the system's reason.

use cpal::traits::DeviceTrait;
use gilrs::GilrsBuilder;

/// The name and rate of the device that games play on.
pub fn sound() -> Result<String, String> {
    // Or ALSA would print a screenful about a missing card.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();

    let device = crate::sound::default_device().map_err(|error| error.to_string())?;
    let rate = device.default_output_config().map_err(|error| error.to_string())?.sample_rate();
    let description = device.description().map_err(|error| error.to_string())?;
    Ok(format!("{}, at {rate} Hz", description.name()))
}

/// The names of the gamepads that are connected.
pub fn gamepads() -> Result<Vec<String>, String> {
    let gilrs = GilrsBuilder::new().with_force_feedback(false).build();
    let gilrs = gilrs.map_err(|error| error.to_string())?;
    Ok(gilrs.gamepads().map(|(_, gamepad)| gamepad.name().to_owned()).collect())
}
