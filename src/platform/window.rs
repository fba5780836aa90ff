//! A window whose events are fetched by the frame loop, and the surface that draws to it.

use std::sync::Arc;
use std::time::Duration;

use glam::Vec2;
use wgpu::{CurrentSurfaceTexture, PresentMode};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, DeviceEvents, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::platform::pump_events::EventLoopExtPumpEvents;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{CursorGrabMode, WindowAttributes, WindowId};

use crate::fault::{Fault, Result};
use crate::render::{Gpu, no_gpu};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// By its place on the keyboard, so that WASD is a cluster on every layout.
    Board(KeyCode),
    Mouse(MouseButton),
}

/// The keyboard and mouse, since the last frame.
#[derive(Default)]
pub struct Keys {
    held: Vec<Key>,
    pressed: Vec<Key>,
    pub motion: Vec2,
    pub wheel: f32,
    pub closed: bool,
    pub lost_focus: bool,
}

pub struct Window {
    window: Arc<winit::window::Window>,
    events: EventLoop<()>,
    listener: Listener,
    has_mouse: bool,
}

#[derive(Default)]
struct Listener {
    wanted: Option<WindowAttributes>,
    opened: Option<Result<winit::window::Window>>,
    keys: Keys,
    /// X11 reports each movement twice to a window that has grabbed the pointer.
    hears_echoes: bool,
    unechoed: Option<Vec2>,
}

impl Keys {
    pub fn was_pressed(&self, key: Key) -> bool {
        self.pressed.contains(&key)
    }

    /// A tap within one frame counts for that frame.
    pub fn is_down(&self, key: Key) -> bool {
        self.held.contains(&key) || self.was_pressed(key)
    }

    pub fn axis(&self, negative: KeyCode, positive: KeyCode) -> f32 {
        f32::from(self.is_down(Key::Board(positive)))
            - f32::from(self.is_down(Key::Board(negative)))
    }

    fn set(&mut self, key: Key, is_down: bool) {
        if !is_down {
            self.held.retain(|&held| held != key);
        } else if !self.held.contains(&key) {
            self.held.push(key);
            self.pressed.push(key);
        }
    }
}

fn no_window(reason: impl std::fmt::Display) -> Fault {
    // winit puts the place in its own source before the reason.
    let reason = reason.to_string();
    let reason = reason.rsplit(": ").next().unwrap_or_default().trim_end_matches('.');
    Fault::new(
        format!("no window could be opened ({reason})"),
        "run this from a desktop, or use `outcast replay`, which needs none",
    )
}

impl Window {
    pub fn open(title: &str, [width, height]: [u32; 2]) -> Result<Self> {
        let mut events = EventLoop::new().map_err(no_window)?;
        events.listen_device_events(DeviceEvents::Always);
        let wanted = WindowAttributes::default()
            .with_title(title)
            .with_inner_size(winit::dpi::LogicalSize::new(width, height));
        let mut listener = Listener { wanted: Some(wanted), ..Listener::default() };
        events.pump_app_events(Some(Duration::ZERO), &mut listener);
        let window = listener
            .opened
            .take()
            .unwrap_or_else(|| Err(no_window("the desktop did not answer")))?;
        Ok(Self { window: Arc::new(window), events, listener, has_mouse: false })
    }

    pub fn poll(&mut self) -> &Keys {
        self.listener.keys =
            Keys { held: std::mem::take(&mut self.listener.keys.held), ..Keys::default() };
        self.events.pump_app_events(Some(Duration::ZERO), &mut self.listener);
        if !self.has_mouse {
            self.listener.keys.motion = Vec2::ZERO;
        }
        self.keys()
    }

    pub fn keys(&self) -> &Keys {
        &self.listener.keys
    }

    pub fn has_mouse(&self) -> bool {
        self.has_mouse
    }

    /// Hides the pointer and keeps it in the window, or lets it go. The click that asked is used up.
    pub fn take_mouse(&mut self, take: bool) {
        let modes: &[_] = if take {
            &[CursorGrabMode::Locked, CursorGrabMode::Confined]
        } else {
            &[CursorGrabMode::None]
        };
        // Looking about works without a grab too, for as long as the window has the focus.
        let is_set = modes.iter().any(|&mode| self.window.set_cursor_grab(mode).is_ok());
        self.listener.hears_echoes = take && is_set && self.is_on_x11();
        self.window.set_cursor_visible(!take);
        self.has_mouse = take;
        let Keys { held, pressed, .. } = &mut self.listener.keys;
        [held, pressed]
            .into_iter()
            .for_each(|keys| keys.retain(|key| matches!(key, Key::Board(_))));
    }

    fn is_on_x11(&self) -> bool {
        let handle = self.window.window_handle().map(|handle| handle.as_raw());
        matches!(handle, Ok(RawWindowHandle::Xlib(_) | RawWindowHandle::Xcb(_)))
    }

    pub fn toggle_full_screen(&self) {
        self.window.set_fullscreen(
            self.window.fullscreen().xor(Some(winit::window::Fullscreen::Borderless(None))),
        );
    }

    pub fn surface(&self, instance: &wgpu::Instance) -> Result<wgpu::Surface<'static>> {
        instance
            .create_surface(self.window.clone())
            .map_err(|_| no_gpu("none can draw to a window"))
    }
}

impl ApplicationHandler for Listener {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.opened =
            self.wanted.take().map(|wanted| event_loop.create_window(wanted).map_err(no_window));
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.keys.closed = true,
            WindowEvent::Focused(false) => {
                (self.keys.held, self.keys.lost_focus) = (Vec::new(), true)
            }
            WindowEvent::Focused(true) => self.keys.lost_focus = false,
            WindowEvent::KeyboardInput { event, .. } => {
                if let PhysicalKey::Code(code) = event.physical_key {
                    self.keys.set(Key::Board(code), event.state.is_pressed());
                }
            }
            WindowEvent::MouseInput { state, button, .. } => {
                self.keys.set(Key::Mouse(button), state.is_pressed())
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } => {
                self.keys.wheel += lines
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(pixels), .. } => {
                self.keys.wheel += pixels.y as f32 / 40.0
            }
            _ => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        let DeviceEvent::MouseMotion { delta: (x, y) } = event else { return };
        let motion = Vec2::new(x as f32, y as f32);
        if self.unechoed.take() != Some(motion) {
            self.keys.motion += motion;
            self.unechoed = self.hears_echoes.then_some(motion);
        }
    }
}

/// A window's surface, kept at the window's size.
pub struct Screen {
    surface: wgpu::Surface<'static>,
    window: Arc<winit::window::Window>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
}

impl Screen {
    /// Uses the first of `modes` that the surface has.
    pub fn new(
        window: &Window,
        surface: wgpu::Surface<'static>,
        gpu: &Gpu,
        modes: &[PresentMode],
    ) -> Result<Self> {
        let offered = surface.get_capabilities(&gpu.adapter);
        let format = offered.formats.iter().copied().find(wgpu::TextureFormat::is_srgb);
        let present_mode = modes.iter().copied().find(|mode| offered.present_modes.contains(mode));
        let (Some(format), Some(present_mode), Some(usual)) =
            (format, present_mode, surface.get_default_config(&gpu.adapter, 1, 1))
        else {
            return Err(no_gpu("this one cannot draw to a window in the way needed"));
        };
        let config = wgpu::SurfaceConfiguration { format, present_mode, ..usual };
        Ok(Self { surface, window: window.window.clone(), config, is_configured: false })
    }

    pub fn format(&self) -> wgpu::TextureFormat {
        self.config.format
    }

    /// Calls `draw` and shows the result. Returns false, having done neither, if the window is hidden.
    pub fn show(&mut self, gpu: &Gpu, draw: impl FnOnce(&wgpu::TextureView, [u32; 2])) -> bool {
        let largest = gpu.device.limits().max_texture_dimension_2d;
        let size = <[u32; 2]>::from(self.window.inner_size()).map(|side| side.min(largest));
        if size.contains(&0) {
            return false;
        }
        if !self.is_configured || size != [self.config.width, self.config.height] {
            [self.config.width, self.config.height] = size;
            self.surface.configure(&gpu.device, &self.config);
        }
        let acquired = self.surface.get_current_texture();
        self.is_configured = matches!(
            acquired,
            CurrentSurfaceTexture::Success(_)
                | CurrentSurfaceTexture::Timeout
                | CurrentSurfaceTexture::Occluded
        );
        let (CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame)) =
            acquired
        else {
            return false;
        };
        draw(&crate::render::whole_view(&frame.texture), size);
        gpu.queue.present(frame);
        true
    }
}
