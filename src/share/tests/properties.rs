use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::find;
use super::own::HOSTILE;
use crate::rules::{Mode, Pattern, Seed};
use crate::share::grid::{Ending, Expected, GridReader};
use crate::share::{Header, Share};

/// The same cases on every run, unless `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for others.
pub(crate) fn seeded() -> Config {
    let config = Config { failure_persistence: None, max_local_rejects: u32::MAX, ..Config::default() };
    if config.rng_seed == RngSeed::Random { Config { rng_seed: RngSeed::Fixed(1), ..config } } else { config }
}

/// Up to six rows, of which only the last may be solved.
fn rows(length: usize) -> impl Strategy<Value = Vec<Pattern>> {
    let miss = (0..Pattern::count(length) as u16 - 1).prop_map(move |code| Pattern::from_code(code, length));
    (prop::collection::vec(miss, 0..=6), any::<bool>()).prop_map(move |(mut rows, won)| {
        if won {
            rows.truncate(5);
            rows.push(Pattern::solved(length));
        }
        rows
    })
}

fn hostile_text() -> impl Strategy<Value = String> {
    let part = prop_oneof![select(&HOSTILE[..]).prop_map(String::from), "\\PC{0,3}"];
    prop::collection::vec(part, 1..3).prop_map(|parts| parts.concat())
}

fn own_share() -> impl Strategy<Value = (Share, Seed, Vec<Pattern>)> {
    let seed = hostile_text().prop_filter_map("not a seed", |text| text.parse::<Seed>().ok());
    let grid = (3..=10_usize).prop_flat_map(|length| (Just(length), rows(length)));
    (seed, hostile_text(), grid, any::<[bool; 3]>()).prop_map(
        |(seed, title, (length, rows), [emoji, replay, link])| {
            let share =
                Share::new(seed.clone(), "r1-1a2b3c4d".parse().unwrap(), length, Mode::Standard, &rows)
                    .unwrap();
            let share = share.with_title(title).with_emoji(emoji).with_replay(replay);
            // Five misses, and below them a title that starts with a row, can't be told from six misses.
            (
                if link || rows.len() == 5 { share.with_link("https://example.org/3/6/") } else { share },
                seed,
                rows,
            )
        },
    )
}

/// What people write around a result, which is often about other results.
fn chatter() -> impl Strategy<Value = String> {
    const WORDS: [&str; 24] = [
        "Wordle",
        "#wordle",
        "Quordle",
        "Puzzle",
        "Waffle",
        "middle",
        "214th",
        "Nerdle #9",
        "4/6",
        "X/6",
        "50/50",
        "3/6/22",
        "phew",
        "Skill",
        "Version:",
        "🟩",
        "🟨🟨",
        "🎉",
        ":tada:",
        "&gt;",
        "*",
        "(",
        "https://t.co/6",
        "の",
    ];
    let words = prop::collection::vec(select(&WORDS[..]), 0..5).prop_map(|words| words.join(" "));
    words.prop_filter("a result or another game's header", |text| {
        let starts_other =
            text.contains("/6") && ["dle", "zzle", "ffle"].iter().any(|name| text.contains(name));
        !starts_other && text.matches(['🟩', '🟨']).count() < 3
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_share_reads_back(shares in prop::collection::vec(own_share(), 1..4), gap in select(&["\n", "\n\n", "\r\n"][..])) {
        let texts: Vec<_> = shares.iter().map(|(share, ..)| share.to_string()).collect();
        let found = find(&texts.join(gap));
        prop_assert_eq!(found.len(), shares.len());
        for (found, (_, seed, rows)) in found.iter().zip(&shares) {
            prop_assert!(matches!(&found.header, Header::Own(own) if own.seed == seed.as_str()), "{found:?}");
            prop_assert_eq!((&found.rows, found.flaw), (rows, None));
        }
    }

    #[test]
    fn the_short_cut_reads_as_the_careful_way_does(
        rows in rows(5),
        (own, emoji) in any::<(bool, bool)>(),
        after in prop::collection::vec(select(&["\n", "\n", "a", " ", "🟩🟩🟩🟩🟩", "⬛⬛⬛⬛⬛", "·····", "\u{fe0f}", ":green_square:", "&#11035;", "Foo 1 2/6"][..]), 0..4),
    ) {
        let share = Share::new("a".parse().unwrap(), "r1-1a2b3c4d".parse().unwrap(), 5, Mode::Standard, &rows).unwrap();
        let share = share.with_emoji(emoji).to_string();
        let text = format!("{}{}", share.split_once("1a2b3c4d").unwrap().1, after.concat());
        let expected = Expected { score: find(&share)[0].score, tries: Default::default(), width: own.then_some(5), own };
        let mut reader = GridReader::default();
        let careful = reader.read_carefully(&text, expected, Ending::Message);
        prop_assert_eq!(reader.read(&text, expected, Ending::Message), careful);
    }

    #[test]
    fn chatter_never_changes_a_whole_grid(
        rows in rows(5).prop_filter("cut short", |rows| rows.len() == 6 || rows.last().is_some_and(|row| row.is_solved())),
        chatter in prop::collection::vec(chatter(), 11),
    ) {
        let score = if rows[rows.len() - 1].is_solved() { rows.len().to_string() } else { "X".into() };
        let mut text = format!("{}\n{}, Wordle 680 {score}/6 {}\n{}\n", chatter[0], chatter[1], chatter[2], chatter[3]);
        for (row, remark) in rows.iter().zip(&chatter[4..]) {
            text.extend(row.clues().map(|clue| ['⬜', '🟨', '🟩'][clue as usize]));
            text += &format!(" {remark}\n");
        }
        text += &chatter[10];
        let found = find(&text);
        prop_assert_eq!(found.len(), 1, "{}", text);
        prop_assert_eq!((&found[0].rows, found[0].flaw), (&rows, None), "{}", text);
    }
}
