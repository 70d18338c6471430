//! Inter and icons from crates, and Hangul from the system.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use bevy_egui::egui::{
    FontData, FontDefinitions, FontFamily, FontId, epaint::text::VariationCoords,
};

/// Families that cover Hangul, best first, as Linux, macOS and Windows name them.
const HANGUL_FAMILIES: [&str; 8] = [
    "Noto Sans CJK KR",
    "Noto Sans KR",
    "Apple SD Gothic Neo",
    "Malgun Gothic",
    "NanumGothic",
    "Source Han Sans KR",
    "UnDotum",
    "WenQuanYi Micro Hei",
];

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// The system's Hangul font, regular and bold, if it has one.
#[derive(Resource, Clone)]
pub struct HangulFont(pub Option<[Arc<FontData>; 2]>);

impl Default for HangulFont {
    fn default() -> Self {
        static FOUND: OnceLock<HangulFont> = OnceLock::new();
        let find = || {
            let mut system = fontdb::Database::new();
            system.load_system_fonts();
            Self::among(&system)
        };
        FOUND.get_or_init(find).clone()
    }
}

impl HangulFont {
    pub fn among(fonts: &fontdb::Database) -> Self {
        let families = HANGUL_FAMILIES.map(fontdb::Family::Name);
        let face = |weight: fontdb::Weight| {
            let id = fonts.query(&fontdb::Query {
                families: &families,
                weight,
                ..Default::default()
            })?;
            fonts.with_face_data(id, |bytes, index| {
                weighted(FontData { index, ..FontData::from_owned(bytes.into()) }, weight.0)
            })
        };
        Self(face(fontdb::Weight::NORMAL).zip(face(fontdb::Weight::BOLD)).map(Into::into))
    }

    pub fn is_missing(&self) -> bool {
        self.0.is_none()
    }
}

/// A variable font is one face for every weight, and Noto Sans KR's default is its thinnest.
fn weighted(mut font: FontData, weight: u16) -> Arc<FontData> {
    font.tweak.coords = VariationCoords::new([(b"wght", f32::from(weight))]);
    font.into()
}

pub(super) fn definitions(hangul: &HangulFont) -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let icons = [egui_phosphor::Variant::Bold, egui_phosphor::Variant::Fill];
    for (index, (family, weight)) in
        [(regular(0.0).family, 420), (bold(0.0).family, 650)].into_iter().enumerate()
    {
        let inter = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
        let faces = [
            ("inter", Some(weighted(inter, weight))),
            ("hangul", hangul.0.as_ref().map(|faces| faces[index].clone())),
        ];
        let mut names = Vec::new();
        for (name, data) in
            faces.into_iter().filter_map(|(name, data)| Some((format!("{name}-{index}"), data?)))
        {
            fonts.font_data.insert(name.clone(), data);
            names.push(name);
        }
        fonts.families.insert(family, [names, fallbacks.clone()].concat());
    }
    if !hangul.is_missing() {
        fonts.families.entry(FontFamily::Monospace).or_default().push("hangul-0".into());
    }
    // Icons get families of their own, since Inter has glyphs at some of the same code points.
    for (name, variant) in [ICONS, SOLID_ICONS].into_iter().zip(icons) {
        fonts.font_data.insert(name.into(), variant.font_data().into());
        fonts.families.insert(FontFamily::Name(name.into()), vec![name.into(), "inter-0".into()]);
    }
    fonts
}

const ICONS: &str = "icons";
const SOLID_ICONS: &str = "solid-icons";

pub fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(ICONS.into()))
}

pub fn solid_icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(SOLID_ICONS.into()))
}
