// Vector art. Each outline has two rows of vertices, which are pushed half a pixel in and out
// here, so edges are smooth at any zoom without multisampling.

#import bevy_sprite::{mesh2d_functions, mesh2d_view_bindings::view}
#import lodestone::light::light_at

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    // xy: an offset that does not turn with the entity. z: 1 if the feather does not either.
    @location(1) upright: vec3<f32>,
    // In pixels.
    @location(2) feather: vec2<f32>,
    @location(4) colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let world_from_local = mesh2d_functions::get_world_from_local(in.instance);
    let scale = length(world_from_local[0].xy);
    let pixel = 2.0 / (view.clip_from_world[0][0] * view.viewport.z);
    let stretched = (world_from_local * vec4(in.feather, 0.0, 0.0)).xy;
    let turned = stretched * length(in.feather) / max(length(stretched), 1e-9);
    let offset = in.upright.xy * scale + mix(turned, in.feather, in.upright.z) * pixel;
    let world = world_from_local * vec4(in.position, 1.0) + vec4(offset, 0.0, 0.0);

    // The tag is the tint inverted, so that an entity with no tag is untinted.
    let tint = unpack4x8unorm(~mesh2d_functions::get_tag(in.instance));
    let colour = in.colour * tint;
    let light = light_at(world.xy);
    return Fragment(view.clip_from_world * world, vec4(colour.rgb * (1.0 + 2.4 * light) + 0.05 * light, colour.a));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return in.colour;
}
