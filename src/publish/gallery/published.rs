//! The addresses that an earlier run gave out.
//!
//! They are read from its pages, which are the only record that every release has left.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use html5gum::{StartTag, Token, Tokenizer};
use rayon::prelude::*;

use crate::Result;
use crate::publish::output::{self, Kind};

#[derive(Debug, Default)]
pub(super) struct Published {
    /// By path.
    pub(super) pages: BTreeMap<String, Page>,
}

#[derive(Debug, Default)]
pub(super) struct Page {
    /// Where it sends its visitors, if it is only a redirect.
    pub(super) moved_to: Option<String>,
    pub(super) boards: Vec<Board>,
}

#[derive(Debug, Default)]
pub(super) struct Board {
    /// Its own, and then those of the boards that became one with it.
    pub(super) ids: Vec<String>,
    /// The path of its player's page.
    pub(super) player: Option<String>,
    /// Each tile's clue, by its name and with nothing between.
    pub(super) clues: String,
}

impl Published {
    pub(super) fn read(folder: &Path) -> Result<Self> {
        let paths: BTreeSet<String> = output::written_earlier(folder, Kind::Gallery)?;
        // A page that was deleted by hand has no address to keep.
        let read = |path: String| {
            let file = Some(folder.join(&path)).filter(|file| path.ends_with(".html") && file.is_file())?;
            Some((path, Page::parse(&std::fs::read(file).ok()?)))
        };
        Ok(Self { pages: Vec::from_iter(paths).into_par_iter().filter_map(read).collect() })
    }
}

impl Page {
    fn parse(html: &[u8]) -> Self {
        let mut page = Self::default();
        // The tag of the board that is open, and how many such tags are.
        let (mut board_tag, mut depth) = (Vec::new(), 0);
        for token in Tokenizer::new(html).flatten() {
            match token {
                Token::StartTag(tag) => {
                    let id = attribute(&tag, "id").filter(|id| id.starts_with("board-"));
                    if depth == 0 && id.is_some() {
                        board_tag = tag.name.to_vec();
                        page.boards.push(Board::default());
                    }
                    if let Some(board) = page.boards.last_mut().filter(|_| depth > 0 || id.is_some()) {
                        depth += usize::from(tag.name[..] == board_tag);
                        board.ids.extend(id.map(str::to_owned));
                        board.clues.extend(attribute(&tag, "data-clue"));
                        let link = attribute(&tag, "href").map(from_root);
                        board.player =
                            board.player.take().or(link.filter(|path| path.starts_with("players/")));
                    } else if attribute(&tag, "http-equiv") == Some("refresh") {
                        let target =
                            attribute(&tag, "content").and_then(|content| content.split_once("url="));
                        page.moved_to = target.map(|(_, url)| from_root(url));
                    }
                }
                Token::EndTag(tag) if tag.name[..] == board_tag => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        page
    }
}

fn attribute<'a>(tag: &'a StartTag<()>, name: &str) -> Option<&'a str> {
    str::from_utf8(tag.attributes.get(name.as_bytes())?).ok()
}

fn from_root(link: &str) -> String {
    link.trim_start_matches("../").to_owned()
}
