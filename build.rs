//! Compresses the default site and the player model, which `src/packed.rs` unpacks.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "site")]
    packing::pack_site()?;
    #[cfg(feature = "cli")]
    packing::pack_model()?;
    Ok(())
}

#[cfg(feature = "site")]
mod packing {
    use std::hash::{DefaultHasher, Hasher};
    use std::path::{Path, PathBuf};
    use std::{env, fs, io};

    const PARTS: [&str; 5] = ["guesswork.toml", "content", "site", "templates", "words"];
    const LEVEL: u8 = 6;

    /// Writes an expression that lists each file's path and packed bytes, in order of path.
    pub(super) fn pack_site() -> io::Result<()> {
        let mut paths = Vec::new();
        for part in PARTS {
            println!("cargo::rerun-if-changed={part}");
            list(part, &mut paths)?;
        }
        paths.sort();
        let mut entries = String::new();
        for path in paths {
            entries += &format!("({path:?}, {}),\n", pack(&path)?);
        }
        fs::write(output("builtin.rs"), format!("&[\n{entries}]"))
    }

    #[cfg(feature = "cli")]
    pub(super) fn pack_model() -> io::Result<()> {
        let path = "src/analysis/player/fitted.txt";
        println!("cargo::rerun-if-changed={path}");
        fs::write(output("fitted.rs"), pack(path)?)
    }

    fn output(name: &str) -> PathBuf {
        Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join(name)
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

    /// Gives an expression for the file's packed bytes. They are stored by content, so an edit packs only its own file.
    fn pack(path: &str) -> io::Result<String> {
        let bytes = without_repeats(&fs::read(path)?);
        let mut hasher = DefaultHasher::new();
        hasher.write(&bytes);
        let name = format!("{:016x}.deflate", hasher.finish());
        if !output(&name).exists() {
            fs::write(output("draft"), miniz_oxide::deflate::compress_to_vec(&bytes, LEVEL))?;
            fs::rename(output("draft"), output(&name))?;
        }
        Ok(format!("include_bytes!({name:?})"))
    }

    /// Starts each line with a digit, in place of that many bytes that it shares with the line before.
    /// Sorted word lists then deflate to two thirds of what they would.
    fn without_repeats(bytes: &[u8]) -> Vec<u8> {
        let (mut short, mut previous) = (Vec::new(), &[][..]);
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            let shared =
                line.iter().zip(previous).take(9).take_while(|&(&a, &b)| a == b && a != b'\n').count();
            short.push(b'0' + shared as u8);
            short.extend(&line[shared..]);
            previous = line;
        }
        short
    }
}
