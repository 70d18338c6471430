// Draws egui's shapes in place of bevy_egui's own shader, whose bindings and entry points it keeps.
// That one darkens whatever is translucent, which turns the light theme grey, and converts colours
// at every pixel, which is slow in software. A texture is the font's coverage, or an opaque picture.

struct Transform {
    scale: vec2<f32>,
    translation: vec2<f32>,
}

@group(0) @binding(0) var<uniform> clip_from_points: Transform;
@group(1) @binding(0) var font: texture_2d<f32>;
@group(1) @binding(1) var font_sampler: sampler;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // Linear, and multiplied by its opacity.
    @location(0) colour: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

fn linear_from_srgb(srgb: vec3<f32>) -> vec3<f32> {
    return select(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, srgb < vec3(0.04045));
}

@vertex
fn vs_main(@location(0) at: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) colour: vec4<f32>) -> Fragment {
    let clip = at * clip_from_points.scale + clip_from_points.translation;
    let solid = linear_from_srgb(saturate(colour.rgb / max(colour.a, 1e-4)));
    return Fragment(vec4(clip, 0.0, 1.0), vec4(solid, 1.0) * colour.a, uv);
}

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    let texel = textureSampleLevel(font, font_sampler, in.uv, 0.0);
    let solid = in.colour.rgb / max(in.colour.a, 1e-4) * select(vec3(1.0), texel.rgb, texel.a > 0.999);
    let cover = in.colour.a * texel.a;
    // egui expects blending in sRGB. In linear light that takes less of a bright ink and more of a dark one.
    let brightness = saturate(dot(solid, vec3(0.6, 2.1, 0.3)));
    return vec4(solid, 1.0) * cover * mix(2.0 - cover, cover, brightness);
}
