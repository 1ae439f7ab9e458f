//! `guesswork init`, and the sites that it starts.

use serde_json::Value;

use crate::support::Sandbox;

/// As a spreadsheet saves it in much of Europe: Windows-1252, semicolons and CRLF.
const TERM: &[u8] = b"Year 5 science;;\r\n;;\r\nWeek;Word;Definition\r\n1;Orbit;\"a path; curved\"\r\n1;PLANET;a world\r\n\
    2;caf\xe9;a place\r\n2;solar system;ours\r\n3;photosynthesis;\r\n3;Kuiper;a belt\r\n4;orbit;again\r\n4;comet;ice\r\n";

fn init(folder: &Sandbox, flags: &[&str]) -> String {
    folder.run(&[&["init", "."], flags].concat()).exits(0).stderr
}

fn settings(site: &Sandbox) -> toml::Table {
    site.read("guesswork.toml").parse().unwrap()
}

fn names(folder: &Sandbox) -> Vec<String> {
    let entries = std::fs::read_dir(folder.path("")).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// The words of one file of the site's edition of that length.
fn listed(site: &Sandbox, length: usize, file: &str) -> Vec<String> {
    let day = site.run(&["words", "schedule", "--days=1", "--format=json", &format!("--length={length}")]);
    let id = day.exits(0).json_lines()[0]["id"].as_str().unwrap().to_owned();
    site.read(&format!("words/editions/{length}-{id}/{file}")).lines().map(str::to_owned).collect()
}

/// The verdict on a win in two on the site's only five-letter answer, opening with `row`.
fn verdict(site: &Sandbox, row: &str) -> Value {
    let manifest: Value = serde_json::from_str(&site.read("public/guesswork.json")).unwrap();
    let id = manifest["editions"][0]["id"].as_str().unwrap();
    let share =
        format!("Juego 2/6 (5 letters, standard)\nSeed: 2027-01-15\nVersion: r1-{id}\n{row}\n■■■■■\n");
    site.pipe(&["verify", "--site=public", "--reveal", "--format=json"], share).json_lines().remove(0)
}

#[test]
fn a_plain_site_builds_and_its_commented_settings_are_all_valid() {
    let folder = Sandbox::new();
    folder.run(&["init", "clubs/ours"]).exits(0);
    folder.run(&["build", "--site", "clubs/ours"]).exits(0);
    assert!(folder.read("clubs/ours/.gitattributes").contains("* -text"));

    let is_setting = |line: &&str| line.contains(" = ") && !line.contains(".txt");
    let written = folder.read("clubs/ours/guesswork.toml");
    let all: Vec<_> =
        written.lines().map(|line| line.strip_prefix("# ").filter(is_setting).unwrap_or(line)).collect();
    folder.write("clubs/ours/guesswork.toml", all.join("\n"));
    assert!(all.contains(&"exact = \"#c2410c\""));
    let notes = folder.run(&["words", "update", "--site", "clubs/ours"]).exits(0).stderr;
    assert_eq!(notes, "The editions match the sources: nothing to update.\n");
}

#[test]
fn a_teachers_spreadsheet_becomes_an_english_site() {
    let site = Sandbox::new();
    site.write("Term 1.CSV", TERM);
    let notes = init(&site, &["--answers", "Term 1.CSV"]);
    let dropped = "Term 1.CSV: dropped 5 entries
  2 taken for a header, title or total: \"Year 5 science\" (line 1), \"Week, Word, Definition\" (line 3)
  1 of more than one word: \"solar system\" (line 7)
  1 of under 3 or over 10 letters: \"photosynthesis\" (line 8)
  1 already listed: \"orbit\" (line 10)\n";
    assert!(notes.starts_with(dropped), "{notes}");
    assert_eq!(std::fs::read(site.path("words/sources/answers.csv")).unwrap(), TERM);
    assert_eq!(listed(&site, 4, "answers.txt"), ["cafe"]);
    assert_eq!(settings(&site)["lengths"].to_string(), "[4, 5, 6]");
}

#[test]
fn english_answers_extend_the_built_in_guesses() {
    let site = Sandbox::new();
    site.write("a.txt", "orbit\ncomet\nlunar\nzorbo\n");
    site.write("g.txt", "yeetz\n");
    assert!(!init(&site, &["--answers=a.txt", "--guesses=g.txt"]).contains("warning"));
    assert_eq!(listed(&site, 5, "answers.txt"), ["comet", "lunar", "orbit", "zorbo"]);
    let guesses = listed(&site, 5, "guesses.txt");
    assert!(["zorbo", "yeetz", "crane"].iter().all(|&word| guesses.contains(&word.to_owned())));
}

#[test]
fn spanish_keeps_its_n_folds_its_accents_and_expands_its_dictionary() {
    let site = Sandbox::new();
    site.write("palabras.txt", "CAN\u{303}O\u{301}N\n");
    site.write("es.dic", b"2\ncasa/S\nca\xf1a/S\n");
    site.write("es.aff", "SET ISO8859-1\nSFX S Y 1\nSFX S 0 s [aeiou]\n");
    let notes = init(&site, &["--language=Spanish", "--answers=palabras.txt", "--guesses=es.dic"]);
    assert!(notes.contains("ordinary guesses will be refused: 3 of 5 letters"), "{notes}");
    assert_eq!(listed(&site, 5, "guesses.txt"), ["casas", "cañas", "cañon"]);
    assert_eq!(site.read("words/sources/guesses.aff"), site.read("es.aff"));
    site.run(&["build"]).exits(0);
    assert_eq!(verdict(&site, "■■■··")["witness"], serde_json::json!(["cañas", "cañon"]));
    assert_eq!(verdict(&site, "■■■■·")["verdict"], "impossible");
}

#[test]
fn other_alphabets_go_from_list_to_verified_share() {
    for (language, answer, guess, row, witness) in [
        ("de", "Größe", "GRÜẞE", "■■·■■", ["grüße", "größe"]),
        ("ru_RU", "ПОЛЁТ", "Полка", "■■■··", ["полка", "полет"]),
        ("el", "λόγος", "ΛΟΦΟΣ", "■■·■■", ["λοφοσ", "λογοσ"]),
        ("tr", "IŞIMA", "İŞİME", "·■·■·", ["işime", "ışıma"]),
    ] {
        let site = Sandbox::new();
        site.write("a.txt", answer);
        site.write("g.txt", guess);
        let notes = init(&site, &["--language", language, "--answers=a.txt", "--guesses=g.txt"]);
        assert!(notes.contains(&format!("override site/strings/{}.toml", &language[..2])), "{notes}");
        site.run(&["build"]).exits(0);
        assert_eq!(verdict(&site, row)["witness"], serde_json::json!(witness));
    }
}

#[test]
fn without_a_language_the_letters_come_from_the_lists() {
    let site = Sandbox::new();
    site.write("a.txt", "þrír\nhestur\n");
    site.write("b.txt", "góður\n");
    assert!(init(&site, &["--answers=a.txt", "--answers=b.txt"]).contains("don't look English"));
    let settings = settings(&site);
    assert_eq!(settings["language"].as_str(), Some("und"));
    assert_eq!(settings["alphabet"].as_str(), Some("abcdefghijklmnopqrstuvwxyzíðóþ"));
    assert_eq!(listed(&site, 5, "guesses.txt"), ["góður"]);
    site.run(&["build"]).exits(0);
}

#[test]
fn nothing_is_overwritten() {
    let site = Sandbox::new();
    let theirs = [".gitattributes", ".gitignore", "content/index.md"];
    theirs.iter().for_each(|file| site.write(file, "theirs"));
    site.write("a.txt", "Haus");
    init(&site, &["--language=de", "--answers=a.txt"]);
    assert_eq!(theirs.map(|file| site.read(file)), ["theirs"; 3]);
    assert!(site.read("words/.gitattributes").contains("* -text"));

    site.run(&["init", "."]).fails_with("there is a site here already");
    site.run(&["init", "a.txt"]).fails_with("a.txt: this is a file");
    std::fs::remove_file(site.path("guesswork.toml")).unwrap();
    site.run(&["init", "."]).fails_with("that name is taken");
    assert_eq!(site.read("words/sources/answers.txt"), "Haus");
}

#[test]
fn a_failure_names_its_cause_and_leaves_nothing() {
    let folder = Sandbox::new();
    let many_letters: String =
        ('一'..).take(130).map(|letter| format!("{letter}{letter}{letter}\n")).collect();
    for (name, text) in
        [("good", "casa"), ("pairs", "cat,gato\ndog,perro"), ("empty", ""), ("many", &many_letters)]
    {
        folder.write(name, text);
    }
    let before = names(&folder);
    for (flags, cause) in [
        ("--answers=absent", "absent: "),
        ("--answers=empty", "empty: the list has no usable words"),
        ("--answers=good --language=es --guesses=pairs", "pairs:1: the words could be any of these"),
        ("--answers=good --language=ru", "1 with a letter outside the alphabet"),
        ("--answers=many", "the lists use 130 letters"),
        ("--language=es", "give yours with --answers"),
        ("--language=spansh", "did you mean \"es\"?"),
        ("--site=other", "not with --site"),
    ] {
        let args: Vec<_> = ["init", "new/site"].into_iter().chain(flags.split(' ')).collect();
        folder.run(&args).fails_with(cause);
        assert_eq!(names(&folder), before);
    }
}
