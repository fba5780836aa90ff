//! The system's clipboard, by which join codes are passed on.

use crate::fault::{Fault, Result};

/// It stays open, because on X11 what was copied is gone once it closes.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    fn open(&mut self) -> Result<&mut arboard::Clipboard> {
        let opened = self.0.take().map_or_else(arboard::Clipboard::new, Ok);
        Ok(self.0.insert(opened.map_err(failed)?))
    }

    pub fn copy(&mut self, text: &str) -> Result<()> {
        self.open()?.set_text(text).map_err(failed)
    }

    pub fn paste(&mut self) -> Result<String> {
        let text = self.open()?.get_text().ok().filter(|text| !text.trim().is_empty());
        text.ok_or_else(|| Fault::new("nothing has been copied", "copy the host's code first"))
    }
}

fn failed(error: arboard::Error) -> Fault {
    let cure = "use `outcast host` and `outcast join CODE` in a terminal";
    Fault::new(format!("the clipboard cannot be used ({error})"), cure)
}
