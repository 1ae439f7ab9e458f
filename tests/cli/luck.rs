//! What a club's many grids show together: each player's luck, and a shared opener.

use guesswork::chrono::NaiveDate;
use guesswork::rules::{Mode, Pattern, Row, Seed, Word};
use guesswork::share::Share;
use guesswork::site::Site;
use guesswork::words::Lexicon;
use serde_json::{Value, json};

use crate::support::Sandbox;

/// An honest game, which after the opener guesses any answer that fits.
fn play(lexicon: &Lexicon, opener: &str, answer: Word, rng: &mut fastrand::Rng) -> Vec<Pattern> {
    let (mut left, mut guess, mut rows) =
        (lexicon.answers().to_vec(), lexicon.word(opener).unwrap(), Vec::new());
    loop {
        let row = Row::play(guess, answer);
        rows.push(row.pattern);
        if guess == answer || rows.len() == 6 {
            return rows;
        }
        left.retain(|&word| row.fits(word));
        guess = left[rng.usize(..left.len())];
    }
}

/// Ann's honest games of some days in December, and Ben's with the first row cut from each long win.
fn posts(length: usize, opener: &str, days: u32) -> String {
    let (site, mut rng, mut posts) = (Site::embedded().unwrap(), fastrand::Rng::with_seed(1), String::new());
    for day in (1..=days).map(|day| NaiveDate::from_ymd_opt(2026, 12, day).unwrap()) {
        let seed: Seed = day.to_string().parse().unwrap();
        let edition = site.catalog().in_force(length, day).unwrap();
        for name in ["Ann", "Ben"] {
            let rows = play(edition.lexicon(), opener, edition.answer(&seed), &mut rng);
            let is_cut = name == "Ben" && rows.len() >= 3 && rows[rows.len() - 1].is_solved();
            let share =
                Share::for_edition(edition, seed.clone(), Mode::Standard, &rows[usize::from(is_cut)..]);
            posts += &format!("{}\n", json!({ "author": name, "text": share.unwrap().to_string() }));
        }
    }
    posts
}

fn rank(posts: &str, flags: &[&str]) -> crate::support::Outcome {
    let sandbox = Sandbox::new();
    sandbox.write("club.toml", "");
    sandbox.write("posts.jsonl", posts);
    sandbox.run(&[&["verify", "posts.jsonl", "--leaderboard", "--club=club.toml"], flags].concat()).exits(0)
}

#[test]
fn cutting_first_rows_is_beyond_luck_and_keeps_its_rank() {
    let posts = posts(5, "crane", 31);
    let [ben, ann]: [Value; 2] = rank(&posts, &["--format=json"]).json_lines().try_into().unwrap();
    assert_eq!([&ben["player"], &ben["rank"], &ben["beyond_luck"]], [&json!("Ben"), &json!(1), &json!(true)]);
    assert!(ben["luck"].as_f64().unwrap() < 0.001 && ann["luck"].as_f64().unwrap() > 0.05, "{ben} {ann}");
    assert_eq!(ann["luck_games"], 31);

    let text = rank(&posts, &[]).stdout;
    let (table, summary) = text.split_once("To paste into the chat").unwrap();
    assert!(table.contains("Beyond luck: Ben (31 games).") && !summary.contains("luck"), "{text}");
}

#[test]
fn luck_is_left_out_without_a_fitted_model_or_the_possible_answers() {
    let classic = json!({ "author": "Ann", "answer": "crane", "text": "Wordle 2027 1/6\n🟩🟩🟩🟩🟩" });
    for posts in [posts(4, "tale", 1), classic.to_string()] {
        assert_eq!(rank(&posts, &["--format=json"]).json_lines()[0].get("luck"), None);
    }
}

#[test]
fn infer_learns_the_opener_that_a_club_shares() {
    let (sandbox, mut rng) = (Sandbox::new(), fastrand::Rng::with_seed(2));
    let site = Site::embedded().unwrap();
    let own = site.catalog().in_force(5, NaiveDate::MAX).unwrap().lexicon();
    let words = Vec::from_iter(own.answers().iter().step_by(40).map(|&word| own.spell(word)));
    let lexicon = Lexicon::new(&words, &words).unwrap();
    sandbox.write("words.txt", words.join("\n"));
    // Five members who play alike, so that only the opener can tell one answer from many.
    let (mut chat, answers) = (String::new(), &lexicon.answers()[1..25]);
    for (number, &answer) in (100..).zip(answers) {
        let rows = play(&lexicon, &words[0], answer, &mut rng);
        let tiles =
            |row: &Pattern| String::from_iter(row.clues().map(|clue| ['⬛', '🟨', '🟩'][clue as usize]));
        let grid = Vec::from_iter(rows.iter().map(tiles)).join("\n");
        chat += &format!("Wordle {number} {}/6\n{grid}\n\n", rows.len()).repeat(5);
    }
    let right = |flags: &[&str]| {
        let infer = ["infer", "--format=json", "--answers=words.txt", "--guesses=words.txt"];
        let found = sandbox.pipe(&[&infer[..], flags].concat(), &chat).exits(0).json_lines();
        found
            .iter()
            .zip(answers)
            .filter(|&(puzzle, &answer)| puzzle["candidates"][0]["word"] == lexicon.spell(answer))
            .count()
    };
    let (learnt, told) = (right(&[]), right(&["--opener", &words[0]]));
    assert!(learnt + 1 >= told && told >= 12, "{learnt} right, and {told} with the opener given");
}
