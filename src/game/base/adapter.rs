//! Picks the graphics adapter. Bevy would try only one, and would give OpenGL no display to draw on.

use std::{cell::LazyCell, env, sync::Arc};

use bevy::{
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        render_resource::PipelineCache,
        renderer::{
            RenderAdapter, RenderAdapterInfo, RenderDevice, RenderInstance, RenderQueue,
            WgpuWrapper,
        },
        settings::{RenderCreation, RenderResources, WgpuSettings},
    },
    tasks::block_on,
    window::RawHandleWrapper,
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Adapter, Backends, DeviceDescriptor, DeviceType, Features, Instance, InstanceDescriptor,
    PowerPreference, RequestDeviceError,
};
use winit::event_loop::OwnedDisplayHandle;

use super::graphics::{Breakdown, GraphicsError};

/// A renderer on the best adapter that starts.
pub fn renderer(display: Option<&OwnedDisplayHandle>) -> Result<RenderPlugin, GraphicsError> {
    Ok(render_plugin(choose(display, None)?.into()))
}

fn render_plugin(render_creation: RenderCreation) -> RenderPlugin {
    // A short pause is better than tiles that vanish when a zoom calls for another shader.
    RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() }
}

/// Bevy wants its adapter before there is a window. This holds the other plugins back until there
/// is one, and changes the adapter if it cannot present to it. Add it before the [`renderer`].
pub struct PresentingAdapterPlugin;

impl Plugin for PresentingAdapterPlugin {
    fn build(&self, _: &mut App) {}

    fn ready(&self, app: &App) -> bool {
        window_of(app.world()).is_some()
    }

    fn finish(&self, app: &mut App) {
        // This puts the first choice into both worlds, and leaves the renderer's own `finish` nothing to do.
        render_plugin(default()).finish(app);
        let Some((entity, window)) = window_of(app.world()) else { return };
        let render = app.sub_app(RenderApp).world();
        if presents(
            render.resource::<RenderInstance>(),
            render.resource::<RenderAdapter>(),
            &window,
        ) {
            return;
        }
        match choose(Some(app.world().resource::<DisplayHandleWrapper>()), Some(&window)) {
            Ok(other) => replace(app, other),
            Err(why) => {
                app.world().resource::<Breakdown>().fail(why);
                app.world_mut().entity_mut(entity).remove::<RawHandleWrapper>();
            }
        }
    }
}

fn window_of(world: &World) -> Option<(Entity, RawHandleWrapper)> {
    let mut windows = world.try_query::<(Entity, &RawHandleWrapper)>()?;
    windows.iter(world).next().map(|(entity, window)| (entity, window.clone()))
}

fn presents(instance: &Instance, adapter: &Adapter, window: &RawHandleWrapper) -> bool {
    // SAFETY: plugins are finished on the thread that owns the window.
    let surface = instance.create_surface(unsafe { window.get_handle() });
    surface.is_ok_and(|surface| !surface.get_capabilities(adapter).formats.is_empty())
}

/// Nothing has used the first device yet. Bevy's handler of errors is private, and stays with it.
fn replace(
    app: &mut App,
    RenderResources(device, queue, info, adapter, instance): RenderResources,
) {
    let breakdown = app.world().resource::<Breakdown>().clone();
    let note = move |error: wgpu::Error| breakdown.fail(GraphicsError::Lost(error.to_string()));
    device.wgpu_device().on_uncaptured_error(Arc::new(note));
    app.world().resource::<RenderDevice>().wgpu_device().set_device_lost_callback(|_, _| ());
    for side in app.sub_apps_mut().iter_mut() {
        side.insert_resource(device.clone()).insert_resource(queue.clone());
        side.insert_resource(info.clone()).insert_resource(adapter.clone());
    }
    let pipelines = PipelineCache::new(device, adapter, true);
    app.sub_app_mut(RenderApp).insert_resource(instance).insert_resource(pipelines);
}

/// Hardware before software, and OpenGL last of each. With a `window`, only one that presents to it.
fn choose(
    display: Option<&OwnedDisplayHandle>,
    window: Option<&RawHandleWrapper>,
) -> Result<RenderResources, GraphicsError> {
    let settings = &WgpuSettings::default();
    // OpenGL is not even loaded where a graphics card starts without it.
    let families = [Backends::PRIMARY, Backends::GL]
        .map(|backends| LazyCell::new(move || adapters(backends, display, settings)));
    let mut first_failure = None;
    for software in [false, true] {
        for (instance, adapters) in families.iter().map(|family| &**family) {
            for adapter in adapters.iter().filter(|adapter| is_software(adapter) == software) {
                let started = if window.is_none_or(|window| presents(instance, adapter, window)) {
                    start(instance, adapter).map_err(|why| why.to_string())
                } else {
                    Err("it cannot draw in this window".into())
                };
                match started {
                    Ok(resources) => return Ok(resources),
                    Err(why) => _ = first_failure.get_or_insert((adapter.get_info(), why)),
                }
            }
        }
    }
    Err(first_failure.map_or(GraphicsError::Adapter, |(adapter, why)| GraphicsError::Device {
        adapter: format!("{} ({})", adapter.name, adapter.backend),
        why,
    }))
}

fn is_software(adapter: &Adapter) -> bool {
    adapter.get_info().device_type == DeviceType::Cpu
}

/// Best first, and only those that wgpu's usual environment variables allow.
fn adapters(
    backends: Backends,
    display: Option<&OwnedDisplayHandle>,
    settings: &WgpuSettings,
) -> (Instance, Vec<Adapter>) {
    let backends = backends & settings.backends.unwrap_or(backends);
    let instance = Instance::new(InstanceDescriptor {
        backends,
        flags: settings.instance_flags,
        display: display.map(|display| Box::new(display.clone()) as _),
        ..InstanceDescriptor::new_without_display_handle_from_env()
    });
    let name = env::var("WGPU_ADAPTER_NAME").unwrap_or_default().to_lowercase();
    let best = match settings.power_preference {
        PowerPreference::LowPower => DeviceType::IntegratedGpu,
        _ => DeviceType::DiscreteGpu,
    };
    let mut adapters = block_on(instance.enumerate_adapters(backends));
    adapters.retain(|adapter| adapter.get_info().name.to_lowercase().contains(&name));
    adapters.sort_by_key(|adapter| adapter.get_info().device_type != best);
    (instance, adapters)
}

fn start(instance: &Instance, adapter: &Adapter) -> Result<RenderResources, RequestDeviceError> {
    // Mappable buffers would slow a graphics card that has memory of its own.
    let unwanted = Features::all_experimental_mask() | Features::MAPPABLE_PRIMARY_BUFFERS;
    let (device, queue) = block_on(adapter.request_device(&DeviceDescriptor {
        required_features: adapter.features() - unwanted,
        required_limits: adapter.limits(),
        ..default()
    }))?;
    Ok(RenderResources(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter.clone()))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance.clone()))),
    ))
}
