//! One of a game's contexts: the driver's, and the decoder that guards it.

use std::ffi::{CStr, c_void};
use std::rc::Rc;

use brinebox_gl::decoder::{Decoder, Ledger, Lost, Settings};

use crate::egl::{DriverError, Egl, EglContext};

impl From<DriverError> for Lost {
    fn from(error: DriverError) -> Self {
        Self(error.to_string())
    }
}

pub struct Context {
    decoder: Decoder,
    driver: EglContext,
    reset_status: unsafe extern "system" fn() -> u32,
    pub was_reset: bool,
}

impl Context {
    pub fn new(egl: &Rc<Egl>, settings: Settings, ledger: &Rc<Ledger>) -> Result<Self, Lost> {
        let driver = EglContext::new(egl)?;
        driver.make_current()?;
        let reset_status = egl.function(c"glGetGraphicsResetStatusEXT");
        if reset_status.is_null() {
            return Err(DriverError::NoContext(0).into());
        }
        // SAFETY: the context is new and robust, and `with` makes it current for each use. The
        // function has this type in EXT_robustness.
        unsafe {
            let decoder = Decoder::new(&|name: &CStr| egl.function(name), settings, ledger)?;
            let reset_status = std::mem::transmute::<
                *const c_void,
                unsafe extern "system" fn() -> u32,
            >(reset_status);
            Ok(Self { decoder, driver, reset_status, was_reset: false })
        }
    }

    /// `work` must use no other context.
    pub fn with<T>(
        &mut self,
        work: impl FnOnce(&mut Decoder) -> Result<T, Lost>,
    ) -> Result<T, Lost> {
        self.driver.make_current()?;
        let outcome = work(&mut self.decoder);
        // SAFETY: its context is current.
        self.was_reset |= unsafe { (self.reset_status)() } != 0;
        if self.was_reset {
            return Err(Lost(
                "the graphics card was reset, perhaps by a draw that took too long".into(),
            ));
        }
        outcome
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        if self.driver.make_current().is_ok() {
            self.decoder.wind_down();
        }
    }
}
