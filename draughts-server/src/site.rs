//! The page's files. They are all in memory, so no request reaches the file system.

use std::{collections::HashMap, fs, path::Path};

use anyhow::{Context, Result, ensure};
use axum::{
    body::Bytes,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use include_dir::Dir;
use walkdir::WalkDir;

pub(crate) const MISSING: &str = "this server has no page, and answers only under /api. \
    Build the page with draughts-web/build, or unpack a release's draughts-site.zip, and give its folder as --site";

const INDEX: &str = "index.html";
const MOST_BYTES: usize = 200 << 20;
/// Files of other kinds are not served.
const MEDIA_TYPES: [(&str, &str); 9] = [
    ("html", "text/html; charset=utf-8"),
    ("js", "text/javascript"),
    ("css", "text/css"),
    ("wasm", "application/wasm"),
    ("bin", "application/octet-stream"),
    ("svg", "image/svg+xml"),
    ("png", "image/png"),
    ("webmanifest", "application/manifest+json"),
    ("md", "text/plain; charset=utf-8"),
];

/// Each file's media type and content, by its path.
#[derive(Default)]
pub(crate) struct Site(HashMap<String, (&'static str, Bytes)>);

fn media_type(path: &Path) -> Option<&'static str> {
    let extension = path.extension()?;
    MEDIA_TYPES.iter().find(|(known, _)| extension == *known).map(|&(_, media_type)| media_type)
}

impl Site {
    /// The page in a folder, or else the one in this program, if it has one.
    pub(crate) fn load(folder: Option<&Path>) -> Result<Site> {
        let mut site = Site::default();
        match folder {
            Some(folder) => {
                site.read(folder).with_context(|| format!("--site {}", folder.display()))?
            }
            None => site.embed(&BUILT_IN),
        }
        Ok(site)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How large a file is. One that is not there has no bytes.
    pub(crate) fn size_of(&self, path: &str) -> usize {
        self.0.get(file_at(path)).map_or(0, |(_, bytes)| bytes.len())
    }

    pub(crate) fn answer(&self, path: &str) -> Response {
        let path = file_at(path);
        let Some((media_type, bytes)) = self.0.get(path) else {
            return (StatusCode::NOT_FOUND, if self.is_empty() { MISSING } else { "not found" })
                .into_response();
        };
        // An asset's path holds a hash of its content.
        let caching =
            if path.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
        ([(header::CONTENT_TYPE, *media_type), (header::CACHE_CONTROL, caching)], bytes.clone())
            .into_response()
    }

    fn read(&mut self, folder: &Path) -> Result<()> {
        ensure!(folder.join(INDEX).is_file(), "it has no {INDEX}");
        ensure!(folder.join("assets").is_dir(), "it is not a built page, as draughts-web/dist is");
        let mut size = 0;
        for entry in WalkDir::new(folder) {
            let entry = entry?;
            if entry.file_type().is_file() && media_type(entry.path()).is_some() {
                size += entry.metadata()?.len() as usize;
                ensure!(size <= MOST_BYTES, "it has over {} MB of files", MOST_BYTES >> 20);
                self.add(entry.path().strip_prefix(folder)?, fs::read(entry.path())?.into());
            }
        }
        Ok(())
    }

    fn embed(&mut self, folder: &'static Dir<'static>) {
        folder.files().for_each(|file| self.add(file.path(), Bytes::from_static(file.contents())));
        folder.dirs().for_each(|inner| self.embed(inner));
    }

    fn add(&mut self, path: &Path, bytes: Bytes) {
        let address = Vec::from_iter(path.iter().map(|part| part.to_string_lossy())).join("/");
        self.0.extend(media_type(path).map(|media_type| (address, (media_type, bytes))));
    }
}

fn file_at(path: &str) -> &str {
    path.strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or(INDEX)
}

#[cfg(has_site)]
static BUILT_IN: Dir<'_> = include_dir::include_dir!("$DRAUGHTS_SITE");
#[cfg(not(has_site))]
static BUILT_IN: Dir<'_> = Dir::new("", &[]);
