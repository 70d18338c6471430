// The lights of the scene. They are summed at each vertex, which costs a software renderer little.

#define_import_path lodestone::light

struct Lights {
    // x: how many there are. yz: the place of the one that casts shadows.
    about: vec4<f32>,
    // In pairs: the place and the reach, and then the colour.
    lights: array<vec4<f32>, 24>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(1) var<uniform> scene: Lights;

fn light_at(place: vec2<f32>) -> vec3<f32> {
    var sum = vec3(0.0);
    for (var index = 0u; index < u32(scene.about.x); index++) {
        let light = scene.lights[2u * index];
        let near = saturate(1.0 - distance(place, light.xy) / light.z);
        sum += scene.lights[2u * index + 1u].rgb * near * near;
    }
    return sum;
}

// Where the shadow of a point falls on the wall behind it.
fn shadow_of(place: vec2<f32>) -> vec2<f32> {
    let away = place - scene.about.yz;
    return place + away / (length(away) + 2.0) * 0.26 - vec2(0.0, 0.09);
}
