/// What tells one version of a file from another, as its server sent it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FileVersion {
    pub etag: Option<String>,
    pub modified: Option<String>,
    /// Decoded. Unknown while a body of unstated length is arriving.
    pub size: Option<u64>,
    /// Whether parts of it can be asked for.
    pub ranged: bool,
}

impl FileVersion {
    /// Whether a later answer could be shown to be of this version.
    pub fn has_validator(&self) -> bool {
        self.etag.is_some() || self.modified.is_some()
    }

    /// Dates must be equal, not merely no newer: a rolled-back build has an older one.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let sizes_agree = self.size.zip(other.size).is_none_or(|(ours, theirs)| ours == theirs);
        // A server that compresses a response weakens its tag.
        let [ours, theirs] = [self, other]
            .map(|version| version.etag.as_deref().map(|tag| tag.trim_start_matches("W/")));
        let tags_agree = ours == theirs;
        let is_vouched_for = self.etag.is_some() || self.modified == other.modified;
        self.has_validator() && sizes_agree && tags_agree && is_vouched_for
    }
}
