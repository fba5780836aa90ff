//! An OpenXR API layer that gives Vive Trackers to a runtime that has none.
//!
//! The file `trackers`, in the working folder, has a line for each that is on: its role, its
//! position and its quaternion. A line `refuse` makes the creation of their spaces fail.

use std::ffi::{CStr, c_char};
use std::mem::transmute;
use std::slice::from_raw_parts;
use std::sync::{Mutex, OnceLock};

use openxr::sys::{self, Handle, Result, pfn};

const EXTENSION: &CStr = c"XR_HTCX_vive_tracker_interaction";
const PROFILE: &str = "/interaction_profiles/htc/vive_tracker_htcx";

static NEXT: OnceLock<(pfn::GetInstanceProcAddr, sys::Instance)> = OnceLock::new();
/// The handles of the actions that are bound to trackers, and of their spaces, each with its role.
static ROLES: Mutex<Vec<(u64, String)>> = Mutex::new(Vec::new());

fn role_of(handle: u64) -> Option<String> {
    ROLES.lock().unwrap().iter().find(|(known, _)| *known == handle).map(|(_, role)| role.clone())
}

fn lines() -> String {
    std::fs::read_to_string("trackers").unwrap_or_default()
}

/// The function of that name in the layers below.
unsafe fn next<F>(name: &CStr) -> F {
    let (&(look_up, instance), mut function) = (NEXT.get().unwrap(), None);
    unsafe {
        look_up(instance, name.as_ptr(), &mut function);
        std::mem::transmute_copy(&function.unwrap())
    }
}

unsafe fn text_of(instance: sys::Instance, path: sys::Path) -> String {
    let (mut text, mut length) = ([0 as c_char; sys::MAX_PATH_LENGTH], 0);
    unsafe {
        next::<pfn::PathToString>(c"xrPathToString")(
            instance,
            path,
            text.len() as u32,
            &mut length,
            text.as_mut_ptr(),
        );
        CStr::from_ptr(text.as_ptr()).to_string_lossy().into_owned()
    }
}

/// # Safety
/// Only the OpenXR loader calls it.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn xrNegotiateLoaderApiLayerInterface(
    _: *const sys::NegotiateLoaderInfo,
    _: *const c_char,
    request: &mut sys::NegotiateApiLayerRequest,
) -> Result {
    (request.layer_interface_version, request.layer_api_version) = (1, sys::Version::new(1, 0, 0));
    request.get_instance_proc_addr = Some(look_up);
    request.create_api_layer_instance = Some(create_instance);
    Result::SUCCESS
}

unsafe extern "system" fn create_instance(
    info: *const sys::InstanceCreateInfo,
    layers: *const sys::ApiLayerCreateInfo,
    instance: *mut sys::Instance,
) -> Result {
    unsafe {
        let asked = from_raw_parts(
            (*info).enabled_extension_names,
            (*info).enabled_extension_count as usize,
        );
        let rest: Vec<_> =
            asked.iter().copied().filter(|&name| CStr::from_ptr(name) != EXTENSION).collect();
        assert_eq!(rest.len() + 1, asked.len(), "the extension must be asked for");
        let info = sys::InstanceCreateInfo {
            enabled_extension_count: rest.len() as u32,
            enabled_extension_names: rest.as_ptr(),
            ..*info
        };
        let below = &*(*layers).next_info;
        let layers = sys::ApiLayerCreateInfo { next_info: below.next, ..*layers };
        let result = below.next_create_api_layer_instance.unwrap()(&info, &layers, instance);
        NEXT.set((below.next_get_instance_proc_addr.unwrap(), *instance)).ok();
        result
    }
}

unsafe extern "system" fn look_up(
    instance: sys::Instance,
    name: *const c_char,
    function: *mut Option<pfn::VoidFunction>,
) -> Result {
    unsafe {
        let own: *const () = match CStr::from_ptr(name).to_bytes() {
            b"xrSuggestInteractionProfileBindings" => suggest as _,
            b"xrCreateActionSpace" => create_space as _,
            b"xrLocateSpace" => locate as _,
            b"xrEnumerateViveTrackerPathsHTCX" => enumerate as _,
            _ => {
                return NEXT.get().map_or(Result::ERROR_HANDLE_INVALID, |(below, _)| {
                    below(instance, name, function)
                });
            }
        };
        *function = Some(transmute::<*const (), pfn::VoidFunction>(own));
        Result::SUCCESS
    }
}

extern "system" fn enumerate(_: sys::Instance, _: u32, count: &mut u32, _: *mut ()) -> Result {
    *count = 0;
    Result::SUCCESS
}

unsafe extern "system" fn suggest(
    instance: sys::Instance,
    suggestion: &sys::InteractionProfileSuggestedBinding,
) -> Result {
    unsafe {
        if text_of(instance, suggestion.interaction_profile) != PROFILE {
            return next::<pfn::SuggestInteractionProfileBindings>(
                c"xrSuggestInteractionProfileBindings",
            )(instance, suggestion);
        }
        for binding in from_raw_parts(
            suggestion.suggested_bindings,
            suggestion.count_suggested_bindings as usize,
        ) {
            let path = text_of(instance, binding.binding);
            let role = path
                .strip_prefix("/user/vive_tracker_htcx/role/")
                .and_then(|rest| rest.strip_suffix("/input/grip/pose"));
            let Some(role) = role else { return Result::ERROR_PATH_UNSUPPORTED };
            ROLES.lock().unwrap().push((binding.action.into_raw(), role.to_owned()));
        }
        Result::SUCCESS
    }
}

unsafe extern "system" fn create_space(
    session: sys::Session,
    info: &sys::ActionSpaceCreateInfo,
    space: &mut sys::Space,
) -> Result {
    let role = role_of(info.action.into_raw());
    if role.is_some() && lines().contains("refuse") {
        return Result::ERROR_RUNTIME_FAILURE;
    }
    let result =
        unsafe { next::<pfn::CreateActionSpace>(c"xrCreateActionSpace")(session, info, space) };
    ROLES.lock().unwrap().extend(role.map(|role| (space.into_raw(), role)));
    result
}

unsafe extern "system" fn locate(
    space: sys::Space,
    base: sys::Space,
    time: sys::Time,
    location: &mut sys::SpaceLocation,
) -> Result {
    let Some(role) = role_of(space.into_raw()) else {
        return unsafe { next::<pfn::LocateSpace>(c"xrLocateSpace")(space, base, time, location) };
    };
    let lines = lines();
    let line = lines.lines().find_map(|line| line.strip_prefix(&role)).unwrap_or_default();
    location.location_flags = sys::SpaceLocationFlags::EMPTY;
    if let [px, py, pz, x, y, z, w] =
        line.split_whitespace().flat_map(str::parse).collect::<Vec<f32>>()[..]
    {
        location.pose = sys::Posef {
            position: sys::Vector3f { x: px, y: py, z: pz },
            orientation: sys::Quaternionf { x, y, z, w },
        };
        location.location_flags = sys::SpaceLocationFlags::from_raw(0b1111);
    }
    Result::SUCCESS
}
