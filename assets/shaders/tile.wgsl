// Every tile is a quad. Its vertices' tags say where and how to draw it; `Patch::TAG` lists the bits.

#import bevy_sprite::{mesh2d_functions, mesh2d_view_bindings::view}

struct Palette {
    mineral: vec4<f32>,
    light: vec4<f32>,
    dark: vec4<f32>,
    iron: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> palette: Palette;

const IRON = 16u;
const DOOMED = 32u;
const EDGE = 0.07;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) local: vec2<f32>,
    @location(1) @interpolate(flat) tag: u32,
    // Pixels across the tile.
    @location(2) @interpolate(flat) size: f32,
}

// 1 for each side that meets air: top, right, bottom, left.
fn air(tag: u32) -> vec4<f32> {
    return vec4<f32>((vec4(tag) >> vec4(0u, 1u, 2u, 3u)) & vec4(1u));
}

@vertex
fn vertex(@builtin(instance_index) instance: u32, @location(0) tag: u32) -> Fragment {
    let fields = vec4<f32>((vec4(tag) >> vec4(6u, 7u, 8u, 12u)) & vec4(1u, 1u, 15u, 15u));
    let corner = fields.xy - 0.5;
    let size = view.clip_from_world[0][0] * view.viewport.z * 0.5;
    // Sides that meet air get room to fade out. The others overlap by a hair, to leave no crack.
    let room = air(tag) * 0.5 / size + 0.002;
    let local = corner + select(-room.wz, room.yx, corner > vec2(0.0));
    let world = mesh2d_functions::get_world_from_local(instance) * vec4(fields.zw + 0.5 + local, 0.0, 1.0);
    return Fragment(view.clip_from_world * world, local, tag, size);
}

fn cover(inside: f32, size: f32) -> f32 {
    return saturate(inside * size + 0.5);
}

// Four faces that meet at a peak, each lit by the way it leans.
fn facets(p: vec2<f32>, random: vec4<f32>, size: f32) -> vec3<f32> {
    let peak = (random.xy - 0.5) * 0.44;
    let to_x = vec4(-0.5, 0.5, 0.5, -0.5) - peak.x;
    let to_y = vec4(0.5, 0.5, -0.5, -0.5) - peak.y;
    let past = (to_y * (p.x - peak.x) - to_x * (p.y - peak.y)) * inverseSqrt(to_x * to_x + to_y * to_y);
    let after = saturate(past * size + 0.5);
    let faces = after * (1.0 - after.yzwx) + 1e-4;
    let brightness = vec4(1.22, 0.72, 0.52, 0.98) + (random.zwxy - 0.5) * 0.16;
    return palette.mineral.rgb * dot(faces, brightness) / dot(faces, vec4(1.0));
}

fn edged(face: vec3<f32>, from_side: vec4<f32>, open: vec4<f32>, size: f32) -> vec3<f32> {
    let edge = saturate((max(EDGE, min(1.0 / size, 0.2)) - from_side) * size + 0.5) * open;
    let shaded = mix(face, palette.dark.rgb, max(edge.y * 0.9, edge.z));
    return mix(shaded, palette.light.rgb, max(edge.x, edge.w * 0.55));
}

fn iron(p: vec2<f32>, size: f32) -> vec3<f32> {
    var colour = palette.iron.rgb * (1.1 + (p.y - p.x) * 0.85);
    colour = mix(colour, palette.iron.rgb * 0.42, cover(0.37 - max(abs(p.x), abs(p.y)), size));
    let rivet = cover(0.05 - distance(abs(p), vec2(0.26)), size) ;
    return mix(colour, palette.iron.rgb * 2.6, rivet);
}

// A chevron that says: this will fall.
fn doom(p: vec2<f32>, size: f32) -> f32 {
    let from_tip = vec2(abs(p.x), p.y + 0.37);
    let along = clamp(dot(from_tip, vec2(0.7071)), 0.0, 0.16);
    return cover(0.03 - distance(from_tip, vec2(0.7071) * along), size);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let from_side = 0.5 - vec4(in.local.yx, -in.local.yx);
    let open = air(in.tag);
    let random = unpack4x8unorm((in.tag >> 16u) * 2654435761u);
#ifdef NEAR
    let face = facets(in.local, random, in.size);
    let plate = iron(in.local, in.size);
    let mark = doom(in.local, in.size);
#else
    let face = palette.mineral.rgb * (0.78 + 0.16 * random.z);
    let plate = palette.iron.rgb * 0.7;
    let mark = 0.35;
#endif
    var colour = edged(face * vec3(1.0, 1.0, 0.9 + 0.3 * random.w), from_side, open, in.size);
    colour = select(colour, plate, (in.tag & IRON) != 0u);
    colour = mix(colour, vec3(1.0), select(0.0, mark, (in.tag & DOOMED) != 0u));
    let inside = mix(vec4(1.0), saturate(from_side * in.size + 0.5), open);
    return vec4(colour, inside.x * inside.y * inside.z * inside.w);
}
