// Every gem is a quad as wide as its glow. `Patch::TAG` lists the bits of its vertices' tags.

#import bevy_sprite::{mesh2d_functions, mesh2d_view_bindings::view}

struct Palette {
    gold: vec4<f32>,
    rim: vec4<f32>,
    shade: vec4<f32>,
    pavilion: vec4<f32>,
    crown: vec4<f32>,
    table: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> palette: Palette;

const GLOW = 0.62;
// The dark setting, which makes the stone stand out from any mineral.
const SETTING = 0.41;
// The height of the stone's widest part.
const GIRDLE = 0.09;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) local: vec2<f32>,
    // Pixels across a tile.
    @location(1) @interpolate(flat) size: f32,
}

@vertex
fn vertex(@builtin(instance_index) instance: u32, @location(0) tag: u32) -> Fragment {
    let fields = vec4<f32>((vec4(tag) >> vec4(6u, 7u, 8u, 12u)) & vec4(1u, 1u, 15u, 15u));
    let local = (fields.xy * 2.0 - 1.0) * GLOW;
    let world = mesh2d_functions::get_world_from_local(instance) * vec4(fields.zw + 0.5 + local, 0.0, 1.0);
    let size = view.clip_from_world[0][0] * view.viewport.z * 0.5;
    return Fragment(view.clip_from_world * world, local, size);
}

// How far `p` is below the line that runs rightwards through two points.
fn under(p: vec2<f32>, left: vec2<f32>, right: vec2<f32>) -> f32 {
    let along = normalize(right - left);
    return dot(p - left, vec2(along.y, -along.x));
}

// How far inside the right half of the outline `p` is.
fn in_outline(p: vec2<f32>) -> f32 {
    let widest = vec2(0.33, GIRDLE);
    let sides = min(-under(p, vec2(0.0, -0.33), widest), under(p, vec2(0.18, 0.28), widest));
    return min(sides, 0.28 - p.y);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let p = vec2(abs(in.local.x), in.local.y);
    let inner = vec2(0.13, GIRDLE);
    let above = p.y - GIRDLE;
    let outline = in_outline(p);
    let pavilion = min(-under(p, vec2(0.0, -0.33), inner), -above);
    let table = min(under(p, vec2(0.0, 0.28), inner), above);
    let faces = saturate(vec4(outline, pavilion, min(outline, above), table) * in.size + 0.5);

    let lean = saturate(0.5 + (in.local.x - in.local.y + 0.082) / 1.08);
    var stone = mix(palette.rim, mix(palette.gold, palette.shade, lean), faces.x);
    stone = mix(stone, palette.pavilion, faces.y);
    stone = mix(stone, palette.crown, faces.z);
    stone = mix(stone, palette.table, faces.w);

    let solid = saturate(in_outline(p / 1.12) * 1.12 * in.size + 0.5);
    let inset = saturate((SETTING - length(p)) * in.size + 0.5);
    let glow = saturate(1.0 - length(p) / GLOW);
    let ground = mix(vec4(palette.gold.rgb, 0.6 * glow), vec4(palette.gold.rgb * 0.22 * glow * glow, 0.9), inset);
    return mix(ground, vec4(stone.rgb, 1.0), solid);
}
