//! Compresses the default site, which `src/site/builtin.rs` embeds.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "site")]
    site::pack()?;
    Ok(())
}

#[cfg(feature = "site")]
mod site {
    use std::hash::{DefaultHasher, Hasher};
    use std::path::Path;
    use std::{env, fs, io};

    const PARTS: [&str; 5] = ["guesswork.toml", "content", "site", "templates", "words"];
    const LEVEL: u8 = 6;

    /// Writes an expression that lists each file's path and deflated bytes, in order of path.
    pub(super) fn pack() -> io::Result<()> {
        let out = env::var_os("OUT_DIR").expect("Cargo sets it");
        let mut paths = Vec::new();
        for part in PARTS {
            println!("cargo::rerun-if-changed={part}");
            list(part, &mut paths)?;
        }
        paths.sort();
        let mut entries = String::new();
        for path in paths {
            let name = deflate(&fs::read(&path)?, out.as_ref())?;
            entries += &format!("({path:?}, include_bytes!({name:?})),\n");
        }
        fs::write(Path::new(&out).join("builtin.rs"), format!("&[\n{entries}]"))
    }

    fn list(path: &str, paths: &mut Vec<String>) -> io::Result<()> {
        if Path::new(path).is_file() {
            paths.push(path.to_owned());
            return Ok(());
        }
        // A folder that can't be read is an editor's dangling lock file.
        for entry in fs::read_dir(path).into_iter().flatten() {
            list(&format!("{path}/{}", entry?.file_name().to_string_lossy()), paths)?;
        }
        Ok(())
    }

    /// Gives the name of the copy in `out`. It goes by content, so an edit compresses only its own file.
    fn deflate(bytes: &[u8], out: &Path) -> io::Result<String> {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        let name = format!("{:016x}.deflate", hasher.finish());
        if !out.join(&name).exists() {
            fs::write(out.join("draft"), miniz_oxide::deflate::compress_to_vec(bytes, LEVEL))?;
            fs::rename(out.join("draft"), out.join(&name))?;
        }
        Ok(name)
    }
}
