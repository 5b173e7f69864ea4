//! Files for an example to read.

use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering};

/// A new folder under cargo's target directory, which is removed when dropped.
pub struct Folder(String);

impl Folder {
    pub fn new() -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let (process, number) = (std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        let path = format!("{}/examples-{process}-{number}", env!("CARGO_TARGET_TMPDIR"));
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    pub fn path(&self, name: &str) -> String {
        format!("{}/{name}", self.0)
    }

    /// Returns the path.
    pub fn save(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        fs::write(self.path(name), content).unwrap();
        self.path(name)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}
