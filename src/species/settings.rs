//! How a show is run: what `show { … }` declares, and what the flags of the same names override.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub seed: Option<u64>,
    pub seconds: Option<f64>,
    pub threads: Option<usize>,
    pub visitors: Option<String>,
    pub visitors_fps: Option<f64>,
    pub visitors_columns: Option<String>,
    pub visitors_scale: Option<f64>,
    pub visitors_fit: bool,
    pub visitors_loop: bool,
    pub made_up_visitors: Option<usize>,
    pub trace: Option<String>,
    pub trace_every: Option<u64>,
    pub report: Option<String>,
    pub picture: Option<String>,
    pub record: Option<String>,
    pub send: Vec<String>,
    pub studio: Option<String>,
    pub no_studio: bool,
}
