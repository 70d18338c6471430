// Every tile is a quad. Its vertices' tags say where and how to draw it; `Patch::TAG` lists the bits.

#import bevy_sprite::{mesh2d_functions, mesh2d_view_bindings::view}
#import lodestone::light::{light_at, shadow_of}

// For magnets, the first three are the N pole, the S pole and their letters.
struct Palette {
    mineral: vec4<f32>,
    light: vec4<f32>,
    dark: vec4<f32>,
    iron: vec4<f32>,
    outline: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> palette: Palette;

const IRON = 16u;
const DOOMED = 32u;
// How much is cut from a corner that stands out into the air.
const CHAMFER = 0.11;
const OUTLINE = 0.028;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) local: vec2<f32>,
    @location(1) @interpolate(flat) tag: u32,
    // Pixels across the tile.
    @location(2) @interpolate(flat) size: f32,
    @location(3) light: vec3<f32>,
}

// Four bits as 0 or 1 for each side: top, right, bottom, left.
fn sides(bits: u32) -> vec4<f32> {
    return vec4<f32>((vec4(bits) >> vec4(0u, 1u, 2u, 3u)) & vec4(1u));
}

fn least(all: vec4<f32>) -> f32 {
    return min(min(all.x, all.y), min(all.z, all.w));
}

@vertex
fn vertex(@builtin(instance_index) instance: u32, @location(0) tag: u32) -> Fragment {
    let fields = vec4<f32>((vec4(tag) >> vec4(6u, 7u, 8u, 12u)) & vec4(1u, 1u, 15u, 15u));
    let corner = fields.xy - 0.5;
    let size = view.clip_from_world[0][0] * view.viewport.z * 0.5;
#ifdef SHADOW
    let local = corner;
#else
    // Sides that meet air get room to fade out. The others overlap by a hair, to leave no crack.
    let room = sides(tag) * 0.5 / size + 0.002;
    let local = corner + select(-room.wz, room.yx, corner > vec2(0.0));
#endif
    var world = mesh2d_functions::get_world_from_local(instance) * vec4(fields.zw + 0.5 + local, 0.0, 1.0);
#ifdef SHADOW
    world = vec4(shadow_of(world.xy), world.zw);
#endif
    return Fragment(view.clip_from_world * world, local, tag, size, min(light_at(world.xy), vec3(0.7)));
}

fn cover(inside: f32, size: f32) -> f32 {
    return saturate(inside * size + 0.5);
}

// A flat face, and four that slope from it to the cell's sides, each lit by the way it leans.
fn facets(p: vec2<f32>, from_side: vec4<f32>, random: vec4<f32>, size: f32) -> vec3<f32> {
    let along = vec4(p.x, p.y, p.x, p.y) * (random.yzwx - 0.5);
    let slope = from_side / (0.15 + 0.17 * random + 0.3 * along);
    let nearest = min(least(slope), 1.0);
    let faces = saturate((nearest - slope) * size * 0.25 + 1.0);
    let flat_face = saturate((nearest - 1.0) * size * 0.25 + 1.0);
    let brightness = dot(faces, vec4(1.42, 0.66, 0.4, 1.1)) + flat_face * (0.92 + 0.2 * random.z + 0.3 * (p.y - p.x));
    return palette.mineral.rgb * brightness / (dot(faces, vec4(1.0)) + flat_face);
}

// A girder: braces cross each cell, and a riveted flange runs only round the outside of the whole.
fn iron(p: vec2<f32>, from_side: vec4<f32>, ends: vec4<f32>, size: f32) -> vec3<f32> {
    let brace = cover(0.04 - abs(abs(p.x) - abs(p.y)) * 0.7071, size);
    let flange = saturate((0.16 - from_side) * size + 0.5) * ends;
    var shade = mix(0.2, 0.55, brace);
    shade = mix(shade, 0.78, max(flange.y, flange.z));
    shade = mix(shade, 1.2, max(flange.x, flange.w));
    let on_flange = max(max(flange.x, flange.y), max(flange.z, flange.w));
    let rivet = max(cover(0.03 - distance(abs(p), vec2(0.4, 0.4)), size) * on_flange, cover(0.045 - length(p), size) * 0.5);
    return palette.iron.rgb * mix(shade, 2.6, rivet);
}

fn from_line(p: vec2<f32>, start: vec2<f32>, end: vec2<f32>) -> f32 {
    let along = saturate(dot(p - start, end - start) / dot(end - start, end - start));
    return distance(p, mix(start, end, along));
}

// How far it is to half of a letter. The other half is the same, upside down.
fn from_half_letter(p: vec2<f32>, south: bool) -> f32 {
    let n = min(from_line(p, vec2(-0.115, -0.15), vec2(-0.115, 0.15)), from_line(p, vec2(-0.115, 0.15), vec2(0.0)));
    let bowl = vec2(p.x / 1.35, p.y - 0.08);
    let is_open = bowl.x > 0.0 && bowl.y < 0.03;
    let s = select(abs(length(bowl) - 0.08), distance(bowl, vec2(0.074, 0.03)), is_open) * 1.15;
    return select(n, s, south);
}

// A lettered pole in a housing. As with teeth, N is square and S is round.
fn magnet(p: vec2<f32>, south: bool, size: f32) -> vec3<f32> {
    let inside = select(0.33 - max(abs(p.x), abs(p.y)), 0.37 - length(p), south);
    let pole = select(palette.mineral.rgb, palette.light.rgb, south) * (1.0 + 0.3 * (p.y - p.x));
    let letter = 0.034 - min(from_half_letter(p, south), from_half_letter(-p, south));
    var colour = palette.iron.rgb * (0.62 + 0.5 * (p.y - p.x));
    colour = mix(colour, palette.dark.rgb, cover(inside + 0.03, size));
    colour = mix(colour, pole, cover(inside, size));
    return mix(colour, palette.dark.rgb, cover(letter, size));
}

// A chevron that says: this will fall.
fn doom(p: vec2<f32>, size: f32) -> f32 {
    let from_tip = vec2(abs(p.x), p.y + 0.4);
    let along = clamp(dot(from_tip, vec2(0.7071)), 0.0, 0.16);
    return cover(0.03 - distance(from_tip, vec2(0.7071) * along), size);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let from_side = 0.5 - vec4(in.local.yx, -in.local.yx);
    let air = sides(in.tag);
    // How far it is to the air, past a side or a cut corner.
    let to_air = mix(vec4(1.0), from_side, air);
    let inside = min(least(to_air), least(to_air + to_air.yzwx - CHAMFER) * 0.7071);
#ifdef SHADOW
    return vec4(0.0, 0.0, 0.0, 0.5 * saturate(inside * 9.0));
#else
    let ends = sides(in.tag >> 16u);
    #ifdef MAGNET
    // A pole is not lit, so that it always has the same colour.
    var colour = magnet(in.local, (in.tag & IRON) != 0u, in.size);
    let mark = doom(in.local, in.size);
#else
    let random = unpack4x8unorm((in.tag >> 20u) * 2654435761u);
#ifdef NEAR
    var face = facets(in.local, from_side, random, in.size);
    face = mix(face, palette.light.rgb, cover(0.06 - to_air.x, in.size) * 0.7);
    let plate = iron(in.local, from_side, ends, in.size);
    let mark = doom(in.local, in.size);
#else
    let face = palette.mineral.rgb * (0.78 + 0.16 * random.z);
    let plate = palette.iron.rgb * 0.7;
    let mark = 0.35;
#endif
    var colour = select(face, plate, (in.tag & IRON) != 0u) * (1.0 + in.light) + in.light * 0.05;
#endif
    let to_edge = min(inside, least(mix(vec4(1.0), from_side + OUTLINE * 0.5, ends)));
    colour = mix(colour, palette.outline.rgb, cover(OUTLINE - to_edge, in.size) * saturate(in.size / 12.0));
    colour = mix(colour, vec3(1.0), select(0.0, mark, (in.tag & DOOMED) != 0u));
    return vec4(colour, cover(inside, in.size));
#endif
}
