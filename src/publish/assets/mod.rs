//! Scripts, styles and images. Each is built when a page first asks for it, and named by its content.
//!
//! The built-in scripts and styles are minified here because a build must need nothing but the
//! binary. oxc, SWC and Lightning CSS are whole compilers, which every `cargo install` would have to
//! build. The `minifier` crate takes only 2.5 s, but it drops the spaces that `clamp(a + b)` needs,
//! and the bundler needs our lexer anyway. These minifiers only ever see the built-in files, whose
//! minified form is what the browser tests play. A site's own code is never minified.

mod folder;
mod interface;
mod lexer;
mod names;
mod optional;
pub(super) mod palette;
mod script;
mod spacing;
mod style;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, PoisonError};

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use super::FileMap;
use crate::Result;
use crate::site::Site;
use crate::text::short_hash;
use folder::{Folder, Source};
pub(super) use optional::has_term;
use style::Stylesheet;

/// Where assets are published. Nothing else is, so a host may cache all of it for ever.
pub(super) const HASHED_FOLDER: &str = "hashed";

/// How the folder of unbundled scripts starts.
pub(super) const MODULES_PREFIX: &str = "hashed/scripts.";

/// The part of the game's style that comes after the board.
pub(super) const EXTRAS_STYLE: &str = "css/extras.css";

/// Added to the end of every stylesheet, if a site has it.
const CUSTOM_STYLE: &str = "site/css/custom.css";
const POLICY: &str = "site/csp.txt";

#[derive(Debug)]
pub(super) struct Assets {
    folder: Folder,
    colours: String,
    /// The directives of the Content-Security-Policy.
    directives: Vec<String>,
    used: Mutex<Used>,
}

#[derive(Debug, Default)]
struct Used {
    /// The published path of each name.
    paths: BTreeMap<String, Result<String>>,
    files: FileMap,
    inline_hashes: BTreeSet<String>,
}

/// An asset's content, and the files that it refers to.
#[derive(Default)]
struct Built {
    bytes: Vec<u8>,
    companions: FileMap,
}

/// A script or style to write into a page, and the hash by which a policy allows it.
pub(super) struct Inline {
    pub(super) text: String,
    pub(super) hash: String,
}

impl Assets {
    pub(super) fn load(site: &Site) -> Result<Self> {
        let policy = site.files().text(POLICY)?.unwrap_or_default();
        let directives =
            policy.lines().filter(|line| !line.starts_with('#')).flat_map(|line| line.split(';'));
        let mut folder = Folder::load(site.files())?;
        folder.append(optional::IMPORTER, &optional::imports(site));
        let knows_page = !["--background:", "--text:"].iter().any(|text| folder.own_style_has(text));
        Ok(Self {
            folder,
            colours: palette::css(&site.config().colours, knows_page),
            directives: directives
                .map(str::trim)
                .filter(|text| !text.is_empty())
                .map(str::to_owned)
                .collect(),
            used: Mutex::default(),
        })
    }

    /// Publishes `site/<name>`, and gives its path.
    pub(super) fn publish(&self, name: &str) -> Result<String> {
        if let Some(path) = self.used().paths.get(name) {
            return path.clone();
        }
        // Unlocked, so that other pages don't wait for the game's script. Two that race build the same bytes.
        let built = self.build(name);
        let mut used = self.used();
        let path = built.map(|(path, Built { bytes, companions })| {
            used.files.extend(companions);
            used.files.insert(path.clone(), bytes);
            path
        });
        used.paths.insert(name.to_owned(), path.clone());
        path
    }

    /// Publishes what the build has made, as if it were the file `name`, and gives its path.
    pub(super) fn publish_bytes(&self, name: &str, bytes: Vec<u8>) -> String {
        let path = hashed_path(name, &bytes);
        self.used().files.insert(path.clone(), bytes);
        path
    }

    /// The script or style `site/<name>`, for a page from which `root` leads to the site's root.
    pub(super) fn inline(&self, name: &str, root: &str) -> Result<Inline> {
        let text = if name.ends_with(".css") {
            let Built { bytes, companions } = self.stylesheet(name, root)?;
            self.used().files.extend(companions);
            // In CSS this escape changes nothing, and in HTML it keeps the element from ending.
            String::from_utf8_lossy(&bytes).replace("</", "<\\/")
        } else {
            self.lone_script(name, &["</script", "<!--"])?
        };
        let hash = format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(&text)));
        self.used().inline_hashes.insert(hash.clone());
        Ok(Inline { text, hash })
    }

    /// A script for a place where it has no files beside it, and where `forbidden` can't stand.
    pub(super) fn lone_script(&self, name: &str, forbidden: &[&str]) -> Result<String> {
        let source = self.source(name)?;
        if let Some(code) = script::bundle(&self.folder, &source)? {
            return Ok(code);
        }
        let lines = format!("\n{}", source.text.to_ascii_lowercase());
        for text in ["\nimport ", "\nimport{"].iter().chain(forbidden) {
            if let Some(offset) = lines.find(text) {
                let cause =
                    format!("this script is written into another file, so it can't have `{}`", text.trim());
                return Err(source.error_at(offset, cause));
            }
        }
        Ok(source.text)
    }

    /// The Content-Security-Policy of a page whose inline scripts and styles have these hashes.
    pub(super) fn policy(&self, hashes: &[String]) -> String {
        let widened = self.directives.iter().map(|directive| match directive.split(' ').next() {
            Some("default-src" | "script-src" | "style-src") if !hashes.is_empty() => {
                format!("{directive} {}", hashes.join(" "))
            }
            _ => directive.clone(),
        });
        widened.collect::<Vec<_>>().join("; ")
    }

    /// One policy that fits every page rendered so far.
    pub(super) fn site_policy(&self) -> String {
        self.policy(&Vec::from_iter(self.used().inline_hashes.clone()))
    }

    pub(super) fn has_own_scripts(&self) -> bool {
        self.folder.has_own(".js")
    }

    /// Every asset published so far.
    pub(super) fn files(&self) -> FileMap {
        self.used().files.clone()
    }

    /// Where `site/<name>` is published, and as what.
    fn build(&self, name: &str) -> Result<(String, Built)> {
        let built = match name.rsplit('.').next() {
            Some("js" | "mjs") => return self.script(name),
            Some("css") => self.stylesheet(name, "../")?,
            _ => {
                let path = format!("site/{name}");
                let bytes = self.folder.bytes(&path).ok_or_else(|| self.folder.missing(&path))?;
                Built { bytes: bytes.to_vec(), ..Built::default() }
            }
        };
        Ok((hashed_path(name, &built.bytes), built))
    }

    fn script(&self, name: &str) -> Result<(String, Built)> {
        let source = self.source(name)?;
        let Some(chunks) = script::split(&self.folder, &source)? else {
            interface::check_fit(&self.folder, &source)?;
            return self.modules(name);
        };
        let mut files =
            chunks.into_iter().map(|(file, code)| (format!("{HASHED_FOLDER}/{file}"), code.into()));
        let (path, bytes) = files.next().expect("the entry is a chunk");
        Ok((path, Built { bytes, companions: files.collect() }))
    }

    /// Publishes every script unchanged, in a folder that is named by them all. The browser then
    /// follows their imports itself, whatever form those take.
    fn modules(&self, name: &str) -> Result<(String, Built)> {
        let scripts = self.folder.importable()?;
        let listing: String =
            scripts.iter().map(|(name, bytes)| format!("{} {name}\n", short_hash(bytes, 64))).collect();
        let folder = format!("{MODULES_PREFIX}{}", short_hash(listing, 8));
        let bytes = self.source(name)?.text.into();
        let companions =
            scripts.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)).collect();
        Ok((format!("{folder}/{name}"), Built { bytes, companions }))
    }

    fn stylesheet(&self, name: &str, root: &str) -> Result<Built> {
        let mut sheet = Stylesheet::new(&self.folder, root);
        // The game's script fetches this style, but a site's own script may be from before it did.
        if name == "css/game.css" && self.folder.has_own("site/js/game.js") {
            sheet.add(&self.source(EXTRAS_STYLE)?)?;
        }
        sheet.add(&self.source(name)?)?;
        sheet.add_rules(&self.colours);
        if let Some(custom) = self.folder.source(CUSTOM_STYLE)? {
            sheet.add(&custom)?;
        }
        Ok(sheet.finish())
    }

    fn source(&self, name: &str) -> Result<Source> {
        let path = format!("site/{name}");
        self.folder.source(&path)?.ok_or_else(|| self.folder.missing(&path))
    }

    fn used(&self) -> std::sync::MutexGuard<'_, Used> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn hashed_path(name: &str, bytes: &[u8]) -> String {
    let file = name.rsplit('/').next().unwrap_or(name);
    let (stem, extension) = file.split_at(file.rfind('.').unwrap_or(file.len()));
    format!("{HASHED_FOLDER}/{stem}.{}{extension}", short_hash(bytes, 8))
}
