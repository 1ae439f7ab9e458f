//! A site's look: its templates, with the strings and assets that they call on.

use std::error::Error as _;
use std::sync::Arc;

use minijinja::value::{Serde, merge_maps};
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value, context};

use super::assets::Assets;
use super::page::{Page, Setting};
use super::strings::Strings;
use super::{FileMap, functions, markdown, paths};
use crate::site::Site;
use crate::site::language::is_right_to_left;
use crate::{Error, Result};

pub(crate) struct Theme {
    site: Arc<Site>,
    pub(super) strings: Arc<Strings>,
    pub(super) assets: Arc<Assets>,
    /// Prints values as HTML text.
    layout: Environment<'static>,
    /// Prints values as Markdown text.
    prose: Environment<'static>,
}

impl Theme {
    pub(crate) fn load(site: &Arc<Site>) -> Result<Self> {
        let (strings, assets) = (Arc::new(Strings::load(site)?), Arc::new(Assets::load(site)?));
        let mut env = Environment::new();
        env.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        env.set_auto_escape_callback(|_| AutoEscape::Html);
        env.add_global("site", site_value(site));
        let files = site.files().clone();
        env.set_loader(move |name| {
            let path = paths::resolve("", name).map(|name| format!("templates/{name}"));
            path.map_or(Ok(None), |path| files.text(&path).map_err(functions::failed))
        });
        functions::assets::register(&mut env, &assets, site);
        functions::translate::register(&mut env, &strings);
        functions::register(&mut env, site);
        let (layout, prose) = (printing(env.clone(), markdown::escape), printing(env, markdown::mask));
        Ok(Self { site: Arc::clone(site), strings, assets, layout, prose })
    }

    /// Renders `template` as the file at `path`. Beside `values`, which should hold a `page` with
    /// a `title`, it sees `site`, `root` and an empty `nav`.
    pub(crate) fn render(&self, template: &str, path: &str, values: Value) -> Result<Vec<u8>> {
        let defaults = context! { root => paths::root_from(path), nav => Vec::<Value>::new() };
        let values = merge_maps([defaults, values]);
        let html = self.layout.get_template(template).and_then(|template| template.render(values));
        Ok(html.map_err(|error| self.explain(&error))?.into_bytes())
    }

    /// The scripts, styles and images that the pages rendered so far refer to.
    pub(crate) fn asset_files(&self) -> FileMap {
        self.assets.files()
    }

    /// Checks that the template exists and has no syntax error.
    pub(super) fn compile(&self, template: &str) -> Result<()> {
        self.layout.get_template(template).map(drop).map_err(|error| self.explain(&error))
    }

    /// The page's Markdown, with its template syntax carried out.
    pub(super) fn expand(&self, page: &Page, values: &Value) -> Result<String> {
        if !["{{", "{%", "{#"].iter().any(|opening| page.body.contains(opening)) {
            return Ok(page.body.clone());
        }
        self.prose.render_named_str(&page.source, &with_heading_ids_spaced(&page.body), values).map_err(
            |error| {
                let explained = self.explain(&error);
                let origin = self.site.files().origin(&page.source);
                // A macro knows the cause, but the mistake is most likely in the page's call to it.
                match explained.file() {
                    Some(file) if file == origin => explained,
                    _ => Error::new(explained).in_file(origin),
                }
            },
        )
    }

    pub(super) fn holds(&self, condition: &Setting) -> Result<bool> {
        let value =
            self.layout.compile_expression(&condition.text).and_then(|expression| expression.eval(()));
        let value = value.map_err(|error| cause_of(&error).at_line(condition.line))?;
        Ok(value.is_true())
    }

    /// The innermost cause of a template's failure, and its place.
    fn explain(&self, error: &minijinja::Error) -> Error {
        let inner = error.source().and_then(|source| source.downcast_ref::<minijinja::Error>());
        let cause = inner.map_or_else(|| cause_of(error), |inner| self.explain(inner));
        let (None, Some(name), Some(line)) = (cause.file(), error.name(), error.line()) else { return cause };
        let path = if name.starts_with("content/") { name.to_owned() } else { format!("templates/{name}") };
        cause.at_line(line).in_file(self.site.files().origin(&path))
    }
}

/// `## Rules {#rules}` gives a heading an id, but would also open a template comment.
fn with_heading_ids_spaced(markdown: &str) -> String {
    let has_id = |line: &str| line.starts_with('#') && line.trim_end().ends_with('}') && !line.contains("#}");
    let lines = markdown.split_inclusive('\n');
    lines.map(|line| if has_id(line) { line.replace(" {#", " { #") } else { line.to_owned() }).collect()
}

fn cause_of(error: &minijinja::Error) -> Error {
    if let Some(own) = error.source().and_then(|source| source.downcast_ref::<Error>()) {
        return own.clone();
    }
    let quoted = error.range().zip(error.template_source()).and_then(|(range, source)| source.get(range));
    Error::new(match (error.detail(), quoted) {
        (Some("unexpected character"), _) => {
            format!("{}: unexpected character, such as a curly quote or a no-break space", error.kind())
        }
        (Some(detail), _) => format!("{}: {detail}", error.kind()),
        (None, Some(quoted)) => format!("{}: `{quoted}`", error.kind()),
        (None, None) => error.kind().to_string(),
    })
}

/// Makes `env` print every value that isn't markup through `escape`.
fn printing(mut env: Environment<'static>, escape: fn(&str) -> String) -> Environment<'static> {
    env.set_formatter(move |out, state, value| match value.as_str() {
        Some(text) if !value.is_safe() && *state.auto_escape() == AutoEscape::Html => {
            Ok(out.write_str(&escape(text))?)
        }
        _ => minijinja::escape_formatter(out, state, value),
    });
    env
}

fn site_value(site: &Site) -> Value {
    let config = site.config();
    context! {
        title => &config.title,
        description => config.description.as_deref().unwrap_or_default(),
        language => &config.language,
        base_url => config.base_url.as_deref().unwrap_or_default(),
        lengths => Serde(&config.lengths),
        tries => config.tries.get(),
        direction => if is_right_to_left(&config.spelling.alphabet) { "rtl" } else { "ltr" },
        colours => Serde(&config.colours),
        offline => config.offline,
        utc_offset => config.clock.fixed_offset().to_string(),
        time_zone => config.clock.zone_name().unwrap_or_default(),
        one_a_day => site.catalog().days().is_one_a_day(),
        practice => config.practice,
        future_dates => config.future_dates,
        numbered => config.number_base.is_some(),
        check_page => config.check_page,
    }
}
