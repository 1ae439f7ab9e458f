//! `guesswork explain` with the model, and the command that fits it.

use fastrand::Rng;
use guesswork::analysis::explain::Explainer;
use guesswork::report::{Judged, Verifier};
use guesswork::rules::{Mode, Row};
use guesswork::share::Share;
use guesswork::site::Site;
use guesswork::words::Lexicon;
use serde_json::{Value, json};

use crate::club::assert_has;
use crate::games::{
    MODES, json_lines, patterns, played, post, random_game, random_lexicon, real_games, record, rows,
};
use crate::support::{Sandbox, data};

const PLAZA: &str = "00200 02201 22200 22200 22222";
const WEEK: [&str; 7] = ["chair", "lemon", "ghost", "blunt", "pride", "march", "choke"];

fn explain(args: &[&str], input: &str) -> Vec<Value> {
    Sandbox::new().pipe(&[&["explain", "--format=json"], args].concat(), input).exits(0).json_lines()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn after_soare_plaza_gets_clamp() {
    let Some(list) = data("classic/guesses-12972.txt") else { return };
    let found =
        &explain(&["--answer=plaza", "--opener=SOARE", "--guesses", &list], &post(1, &rows(PLAZA)))[0];
    assert_eq!((&found["combinations"], &found["word_counts"][1]), (&json!("457026"), &json!(2)));
    assert_eq!((&found["guesses"][0], &found["guesses"][1]), (&json!("soare"), &json!("clamp")));
    assert_eq!((number(&found["confidence"][0]), number(&found["confidence"][4])), (1.0, 1.0));
}

#[test]
fn a_word_that_people_play_outranks_one_that_they_only_know() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", "mamma\nround\nslate\n");
    let args = ["explain", "--format=json", "--answer=round", "--guesses=words.txt"];
    let found = &sandbox.pipe(&args, post(1, &rows("00000 22222"))).exits(0).json_lines()[0];
    assert_eq!(found["guesses"][0], "slate");
    assert!(number(&found["confidence"][0]) > 0.8, "{found}");
}

#[test]
fn top_lists_sequences_best_first() {
    let found = &explain(&["--answer=plaza", "--top=60"], &post(1, &rows(PLAZA)))[0];
    let chances: Vec<_> =
        found["alternatives"].as_array().unwrap().iter().map(|one| number(&one["probability"])).collect();
    assert_eq!(chances.len(), 60);
    assert!(chances.is_sorted_by(|a, b| a >= b) && chances.iter().sum::<f64>() <= 1.0, "{chances:?}");
    let alone = &explain(&["--answer=plaza", "--top=0"], &post(1, &rows(PLAZA)))[0];
    assert_eq!((&alone["guesses"], &alone["confidence"]), (&found["guesses"], &found["confidence"]));
}

/// A week of two-guess games that all start with `opener`.
fn week(author: &str, opener: &str) -> Vec<Value> {
    let game = |(puzzle, answer): (usize, &&str)| {
        let mut record = record(puzzle, answer, &format!("{opener} {answer}"));
        record["author"] = author.into();
        record
    };
    WEEK.iter().enumerate().map(game).collect()
}

#[test]
fn each_players_opener_is_learnt_from_their_other_games() {
    let input = json_lines([week("Ana", "chomp"), week("Bo", "tulip"), week("", "chomp")].concat());
    let found = explain(&[], &input);
    let count = |games: &[Value], word: &str| games.iter().filter(|game| game["guesses"][0] == word).count();
    assert_eq!((count(&found[..7], "chomp"), count(&found[7..14], "tulip")), (7, 7));
    assert!(count(&found[14..], "chomp") < 4, "games without an author were pooled");
    assert_eq!(explain(&["--threads=1"], &input), found);
}

#[test]
fn a_repost_teaches_nothing() {
    let once = &week("Ana", "chomp")[1];
    let confidence = |copies| explain(&[], &json_lines(vec![once.clone(); copies]))[0]["confidence"].clone();
    assert_eq!(confidence(5), confidence(1));
}

#[test]
fn a_records_opener_beats_the_flag_and_a_wrong_one_is_ignored() {
    let with = |opener: Value| json!({ "text": post(1, &rows(PLAZA)), "answer": "plaza", "opener": opener });
    let input =
        json_lines([with(json!(null)), with(json!("Crane")), with(json!("pizza")), with(json!("zzazz"))]);
    let outcome = Sandbox::new().pipe(&["explain", "--format=json", "--opener=stare"], input).exits(0);
    let found = outcome.json_lines();
    assert_eq!([&found[0]["guesses"][0], &found[1]["guesses"][0]], ["stare", "crane"]);
    assert_eq!(
        found.iter().map(|one| &one["opener"]).collect::<Vec<_>>(),
        ["given", "given", "ignored", "ignored"]
    );
    assert_has(&outcome.stderr, "ignored the opener in 2");
}

#[test]
fn other_verdicts_get_no_words_and_leave_the_status_alone() {
    let impossible = json!({ "text": "Wordle 1 1/6\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩", "answer": "plaza" });
    let found = explain(&[], &json_lines([impossible, json!({ "text": post(2, &rows(PLAZA)) })]));
    assert_eq!([&found[0]["verdict"], &found[1]["verdict"]], ["impossible", "uncheckable"]);
    assert!(found.iter().all(|one| one.get("guesses").is_none()) && found[1]["line"] == 2);

    let sandbox = Sandbox::new();
    sandbox.pipe(&["explain"], "hello").fails_with("no result found");
    sandbox.run(&["explain", "missing.txt"]).fails_with("missing.txt");
    sandbox.run(&["explain", "--opener=no"]).fails_with("3 to 10 letters");
}

#[test]
fn text_marks_the_words_as_a_reconstruction() {
    let text = Sandbox::new()
        .pipe(&["explain", "--answer=plaza", "--opener=soare"], post(1, &rows(PLAZA)))
        .exits(0)
        .stdout;
    for part in ["1  · · ■ · ·  soare  given\n", "2  · ■ ■ · ◆  clamp ", "A reconstruction, out of "]
    {
        assert_has(&text, part);
    }
}

/// Checks that every sequence gives its result's rows, in legal moves.
fn assert_legal(lexicon: &Lexicon, games: &[(Judged, Mode)]) {
    let found = Explainer::new().with_alternatives(3).explain_all(games.iter().map(|game| &game.0), |_| None);
    for ((judged, mode), found) in games.iter().zip(found) {
        let found = found.unwrap_or_else(|| panic!("{}", judged.message()));
        let answer = lexicon.word(&judged.answer().unwrap()).unwrap();
        assert_eq!(found.confidence().len(), judged.rows().len());
        assert!(found.confidence().iter().all(|&chance| chance > 0.0 && chance <= 1.0), "{found:?}");
        for guesses in found.alternatives().iter().map(|one| one.guesses()).chain([found.guesses()]) {
            let game: Vec<_> =
                guesses.iter().map(|text| Row::play(lexicon.word(text).unwrap(), answer)).collect();
            assert_eq!(patterns(&game), judged.rows());
            assert!(
                (0..game.len()).all(|row| mode.allows(&game[..row], game[row].guess)),
                "{mode}: {guesses:?}"
            );
        }
    }
}

#[test]
fn every_length_alphabet_and_mode_gets_legal_words() {
    let (site, mut rng) = (Site::embedded().unwrap(), Rng::with_seed(1));
    let georgian_and_cyrillic: Vec<_> = ('ა'..='ჰ').chain('а'..='ю').collect();
    // A classic row of ten tiles reads as two rows, so that length has a test of its own.
    for (length, letters) in (3..=9).zip([64, 5, 12, 30, 3, 64, 20]) {
        let lexicon = random_lexicon(&mut rng, &georgian_and_cyrillic[..letters], length, 600);
        let play = |mode| {
            let answer = *rng.choice(lexicon.answers()).unwrap();
            let text = post(1, &patterns(&random_game(&mut rng, &lexicon, answer, mode)));
            let verifier = Verifier::new(site.catalog()).with_guesses(&lexicon).with_mode(mode);
            (verifier.with_answer(&lexicon.spell(answer)).unwrap().verify(&text).unwrap().remove(0), mode)
        };
        assert_legal(&lexicon, &MODES.into_iter().cycle().take(12).map(play).collect::<Vec<_>>());
    }
}

#[test]
fn a_site_of_ten_letter_words_is_explained_and_inferred() {
    let sandbox = Sandbox::new();
    sandbox.write("guesswork.toml", "lengths = [10]\n[words]\nbuiltin_guesses = false\n");
    sandbox.write("words/sources/answers.txt", "background\nplayground\nstrawberry\n");
    sandbox.run(&["words", "update"]).exits(0);
    let site = Site::open(sandbox.path("")).unwrap();
    let edition = site.catalog().in_force(10, chrono::NaiveDate::MAX).unwrap();
    let mut seeds = (0..).map(|number| format!("game-{number}").parse().unwrap());
    let seed = seeds.find(|seed| edition.lexicon().spell(edition.answer(seed)) == "playground").unwrap();
    let share =
        Share::new(seed, edition.version(), 10, Mode::Strict, &played("playground", "background playground"))
            .unwrap();

    let run = |command| {
        sandbox.pipe(&[command, "--format=json"], share.to_string()).exits(0).json_lines().remove(0)
    };
    assert_eq!(run("explain")["guesses"], json!(["background", "playground"]));
    assert_eq!(run("infer")["candidates"][0]["word"], "playground");
}

#[test]
fn our_own_shares_need_no_flags_even_when_ended_early() {
    let (site, mut rng) = (Site::embedded().unwrap(), Rng::with_seed(2));
    for length in 4..=6 {
        let edition = site.catalog().in_force(length, chrono::NaiveDate::MAX).unwrap();
        let play = |(rows, mode): (usize, Mode)| {
            let seed = format!("game-{rows}").parse().unwrap();
            let mut game = random_game(&mut rng, edition.lexicon(), edition.answer(&seed), mode);
            game.truncate(rows);
            let share = Share::new(seed, edition.version(), length, mode, &patterns(&game)).unwrap();
            (Verifier::new(site.catalog()).verify(&share.to_string()).unwrap().remove(0), mode)
        };
        let games: Vec<_> = (0..=6).zip(MODES[..2].iter().copied().cycle()).map(play).collect();
        assert_legal(edition.lexicon(), &games);
    }
}

#[test]
fn strict_grids_with_few_solutions_get_legal_words() {
    let (Some(list), Some(grids)) = (data("classic/guesses-12972.txt"), data("slow-grids.tsv")) else {
        return;
    };
    let (words, grids) = (std::fs::read_to_string(list).unwrap(), std::fs::read_to_string(grids).unwrap());
    let words: Vec<_> = words.lines().collect();
    let (site, lexicon) = (Site::embedded().unwrap(), Lexicon::new(&words, &words).unwrap());
    let judge = |line: &str| {
        let [answer, _, digits, "0", _] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
        let verifier = Verifier::new(site.catalog()).with_guesses(&lexicon).with_mode(Mode::Strict);
        Some((
            verifier.with_answer(answer).unwrap().verify(&post(1, &rows(digits))).unwrap().pop()?,
            Mode::Strict,
        ))
    };
    let games: Vec<_> = grids.lines().filter_map(judge).collect();
    assert!(!games.is_empty());
    assert_legal(&lexicon, &games);
}

#[test]
fn real_guesses_are_recovered_about_as_often_as_stated() {
    let (Some(list), Some(games)) = (data("classic/guesses-14855.txt"), real_games()) else { return };
    let games: Vec<_> = games.iter().step_by(100).collect();
    let input = json_lines(games.iter().map(|game| record(game.puzzle, &game.answer, &game.guesses)));
    let (mut guesses, mut right, mut stated) = (0.0, 0.0, 0.0);
    for (game, found) in games.iter().zip(explain(&["--guesses", &list], &input)) {
        for (row, word) in game.guesses.split(' ').enumerate().filter(|&(_, word)| word != game.answer) {
            guesses += 1.0;
            right += f64::from(found["guesses"][row] == word);
            stated += number(&found["confidence"][row]);
        }
    }
    assert!(
        right / guesses > 0.41 && (right - stated).abs() / guesses < 0.08,
        "{right} and {stated} of {guesses}"
    );
}

#[test]
fn a_fit_learns_what_its_players_do_and_keeps_only_our_words() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "words.txt",
        "chair lemon ghost blunt pride march choke fuzzy jazzy vivid qqqqq".replace(' ', "\n"),
    );
    let game = |index: usize| {
        let (puzzle, opener) = (index % 7, if index % 10 == 9 { "qqqqq" } else { "jazzy" });
        format!("{puzzle}\t{answer}\t{}\t{opener} vivid {answer}\n", index / 7, answer = WEEK[puzzle])
    };
    sandbox.write(
        "games.tsv",
        format!("puzzle\tanswer\tplayer\tguesses\n{}", (0..140).map(game).collect::<String>()),
    );
    let run = |job| sandbox.run(&["model", job, "games.tsv", "--guesses=words.txt"]);

    let fitted = run("fit").exits(0).stdout;
    assert!(fitted.contains("\nword jazzy 20 ") && !fitted.contains("qqqqq"));
    let report = run("evaluate").exits(0).stdout;
    assert_has(&report, "Fitted on 75 games, measured on 10.");
    assert_has(&report, "| Model, opener given | 10 | 100.0% |");

    sandbox.write("games.tsv", "puzzle\tanswer\tplayer\tguesses\n1\tchair\t1\tcrane chair\n");
    run("fit").fails_with("games.tsv:2: \"crane\" is not an accepted word");
}

#[test]
fn the_explainer_page_shows_what_the_command_says() {
    let sandbox = Sandbox::new();
    sandbox.run(&["build", "--out=public"]).exits(0);
    let page = sandbox.read("public/what-your-grid-gives-away/index.html");
    let grid = post(1, &played("plaza", "soare clamp plant plaid plaza"));
    let found = &explain(&["--answer=plaza"], &grid)[0];
    // The third and fourth rows are equal, and the game refuses the same word in both.
    let product: u64 = found["combinations"].as_str().unwrap().parse().unwrap();
    let alike = found["word_counts"][3].as_u64().unwrap();
    assert_has(&page.replace(',', ""), &format!("That makes {} ways", product / alike * (alike - 1)));
    let opener = found["guesses"][0].as_str().unwrap().to_uppercase();
    let letters: String = page.split("<b>").skip(1).take(5).map(|tile| &tile[..1]).collect();
    assert_eq!(letters, opener);
    assert_has(&page, "<td>STONE</td>");
}
