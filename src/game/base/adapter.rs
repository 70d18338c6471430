//! Picks the graphics adapter. Bevy would try only one, and would give OpenGL no display to draw on.

use std::{cell::LazyCell, env, sync::Arc};

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
};
use wgpu::{
    Adapter, Backends, DeviceDescriptor, DeviceType, Features, Instance, InstanceDescriptor,
    PowerPreference, RequestDeviceError,
};
use winit::event_loop::OwnedDisplayHandle;

use super::GraphicsError;

/// A renderer on the best adapter that starts: hardware before software, and OpenGL last of each.
pub fn renderer(display: Option<&OwnedDisplayHandle>) -> Result<RenderPlugin, GraphicsError> {
    let settings = &WgpuSettings::default();
    // OpenGL is not even loaded where a graphics card starts without it.
    let families = [Backends::PRIMARY, Backends::GL]
        .map(|backends| LazyCell::new(move || adapters(backends, display, settings)));
    let mut first_failure = None;
    for software in [false, true] {
        for (instance, adapters) in families.iter().map(|family| &**family) {
            for adapter in adapters.iter().filter(|adapter| is_software(adapter) == software) {
                match start(instance, adapter) {
                    Ok(plugin) => return Ok(plugin),
                    Err(why) => _ = first_failure.get_or_insert((adapter.get_info(), why)),
                }
            }
        }
    }
    Err(first_failure.map_or(GraphicsError::Adapter, |(adapter, why)| GraphicsError::Device {
        adapter: format!("{} ({})", adapter.name, adapter.backend),
        why: why.to_string(),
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

fn start(instance: &Instance, adapter: &Adapter) -> Result<RenderPlugin, RequestDeviceError> {
    // Mappable buffers would slow a graphics card that has memory of its own.
    let unwanted = Features::all_experimental_mask() | Features::MAPPABLE_PRIMARY_BUFFERS;
    let (device, queue) = block_on(adapter.request_device(&DeviceDescriptor {
        required_features: adapter.features() - unwanted,
        required_limits: adapter.limits(),
        ..default()
    }))?;
    Ok(RenderPlugin {
        render_creation: RenderCreation::manual(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
            RenderAdapter(Arc::new(WgpuWrapper::new(adapter.clone()))),
            RenderInstance(Arc::new(WgpuWrapper::new(instance.clone()))),
        ),
        // A short pause is better than tiles that vanish when a zoom calls for another shader.
        synchronous_pipeline_compilation: true,
        ..default()
    })
}
