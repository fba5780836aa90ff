//! A window whose events are fetched by the frame loop.

mod keys;
mod screen;

use std::sync::Arc;
use std::time::Duration;

use glam::Vec2;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, DeviceEvents, EventLoop};
use winit::keyboard::PhysicalKey;
use winit::platform::pump_events::EventLoopExtPumpEvents;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{CursorGrabMode, WindowAttributes, WindowId};

use crate::fault::{Fault, Result};
use crate::render::no_gpu;

pub use keys::{Clicks, Key, Keys};
pub use screen::Screen;

/// A touchpad scrolls by pixels, and a wheel by notches.
const PIXELS_PER_NOTCH: f32 = 40.0;

pub struct Window {
    window: Arc<winit::window::Window>,
    events: EventLoop<()>,
    listener: Listener,
    has_mouse: bool,
    is_grabbed: bool,
}

#[derive(Default)]
struct Listener {
    wanted: Option<WindowAttributes>,
    opened: Option<Result<winit::window::Window>>,
    keys: Keys,
    /// A new window is told that it lacks the focus, although nobody has left it.
    has_had_focus: bool,
    /// X11 reports each movement twice to a window that has grabbed the pointer.
    hears_echoes: bool,
    unechoed: Option<Vec2>,
    /// A window is also told where the mouse rests, as it opens and whenever it gains the focus.
    mouse: Option<Vec2>,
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
        // With it, winit panics if a runtime has already set COM up in another way.
        #[cfg(windows)]
        let wanted =
            winit::platform::windows::WindowAttributesExtWindows::with_drag_and_drop(wanted, false);
        let mut listener = Listener { wanted: Some(wanted), ..Listener::default() };
        events.pump_app_events(Some(Duration::ZERO), &mut listener);
        let window = listener
            .opened
            .take()
            .unwrap_or_else(|| Err(no_window("the desktop did not answer")))?;
        Ok(Self { window: Arc::new(window), events, listener, has_mouse: false, is_grabbed: false })
    }

    pub fn poll(&mut self) -> &Keys {
        let Keys { held, is_away, .. } = std::mem::take(&mut self.listener.keys);
        self.listener.keys = Keys { held, is_away, ..Keys::default() };
        self.events.pump_app_events(Some(Duration::ZERO), &mut self.listener);
        if !self.has_mouse {
            self.listener.keys.motion = Vec2::ZERO;
        } else if !self.is_grabbed {
            // A grab fails until the window is on screen, so it is tried until it holds.
            let modes = [CursorGrabMode::Locked, CursorGrabMode::Confined];
            self.is_grabbed =
                modes.into_iter().any(|mode| self.window.set_cursor_grab(mode).is_ok());
            self.listener.hears_echoes = self.is_grabbed && self.is_on_x11();
        }
        self.keys()
    }

    pub fn keys(&self) -> &Keys {
        &self.listener.keys
    }

    pub fn size(&self) -> [u32; 2] {
        <[u32; 2]>::from(self.window.inner_size()).map(|pixels| pixels.max(1))
    }

    pub fn has_mouse(&self) -> bool {
        self.has_mouse
    }

    /// Hides the pointer and keeps it in the window, or lets it go. The click that asked is used
    /// up.
    pub fn take_mouse(&mut self, take: bool) {
        self.window.set_cursor_grab(CursorGrabMode::None).ok();
        (self.is_grabbed, self.listener.hears_echoes) = (false, false);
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
                (self.keys.held, self.keys.is_away) = (Vec::new(), self.has_had_focus)
            }
            WindowEvent::Focused(true) => (self.keys.is_away, self.has_had_focus) = (false, true),
            WindowEvent::KeyboardInput { event, .. } => {
                if let PhysicalKey::Code(code) = event.physical_key {
                    self.keys.set(Key::Board(code), event.state.is_pressed());
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                let place = Vec2::new(position.x as f32, position.y as f32);
                if self.mouse.replace(place).is_some_and(|before| before != place) {
                    self.keys.cursor = Some(place);
                }
            }
            WindowEvent::MouseInput { state, button, .. } => {
                self.keys.set(Key::Mouse(button), state.is_pressed())
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } => {
                self.keys.wheel += lines
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(pixels), .. } => {
                self.keys.wheel += pixels.y as f32 / PIXELS_PER_NOTCH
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
