//! The few calls of the CUDA driver that the check needs. The library is found when the program runs.

use std::ffi::{CStr, CString, c_char, c_void};
use std::ptr::null_mut;

use anyhow::{Result, ensure};
use libloading::Library;

use crate::cases::{Argument, Launch};

const MAJOR_VERSION: i32 = 75;
const MINOR_VERSION: i32 = 76;
const INPUT_PTX: i32 = 1;

type Handle = *mut c_void;

/// Calls a function of the driver with arguments of these types, and fails unless it succeeds.
macro_rules! call {
    ($driver:expr, $name:literal($($value:expr => $kind:ty),*)) => {
        (|| {
            // SAFETY: the types are those of the driver's documented interface, and each pointer outlives the call.
            let status = unsafe { $driver.library.get::<unsafe extern "C" fn($($kind),*) -> i32>($name.as_bytes())?($($value),*) };
            ensure!(status == 0, "{} gives error {status}", $name);
            Ok(())
        })()
    };
}

pub struct Driver {
    library: Library,
    pub name: String,
    pub arch: String,
}

impl Driver {
    /// Makes the first GPU current.
    pub fn open() -> Result<Self> {
        // SAFETY: loading the driver runs nothing but its own initialisers.
        let mut driver = Self {
            library: unsafe { Library::new("libcuda.so.1")? },
            name: String::new(),
            arch: String::new(),
        };
        let (mut device, mut version, mut name, mut context) = (0, [0; 2], [0u8; 256], null_mut());
        call!(driver, "cuInit"(0 => u32))?;
        call!(driver, "cuDeviceGet"(&mut device => *mut i32, 0 => i32))?;
        call!(driver, "cuDeviceGetName"(name.as_mut_ptr() => *mut u8, 255 => i32, device => i32))?;
        for (number, attribute) in version.iter_mut().zip([MAJOR_VERSION, MINOR_VERSION]) {
            call!(driver, "cuDeviceGetAttribute"(number => *mut i32, attribute => i32, device => i32))?;
        }
        call!(driver, "cuDevicePrimaryCtxRetain"(&mut context => *mut Handle, device => i32))?;
        call!(driver, "cuCtxSetCurrent"(context => Handle))?;
        (driver.name, driver.arch) = (
            CStr::from_bytes_until_nul(&name)?.to_string_lossy().into(),
            format!("sm_{}{}", version[0], version[1]),
        );
        Ok(driver)
    }

    /// The cubin that the driver makes of some PTX.
    pub fn compile(&self, ptx: &str) -> Result<Vec<u8>> {
        let (ptx, mut state, mut cubin, mut size) = (CString::new(ptx)?, null_mut(), null_mut::<u8>(), 0);
        call!(self, "cuLinkCreate_v2"(0 => u32, null_mut() => Handle, null_mut() => Handle, &mut state => *mut Handle))?;
        call!(self, "cuLinkAddData_v2"(
            state => Handle, INPUT_PTX => i32, ptx.as_ptr() => *const c_char, ptx.count_bytes() + 1 => usize,
            c"mix".as_ptr() => *const c_char, 0 => u32, null_mut() => Handle, null_mut() => Handle
        ))?;
        call!(self, "cuLinkComplete"(state => Handle, &mut cubin => *mut *mut u8, &mut size => *mut usize))?;
        // SAFETY: the driver keeps these bytes until the link is destroyed, which it never is.
        Ok(unsafe { std::slice::from_raw_parts(cubin, size) }.to_vec())
    }

    pub fn load(&self, cubin: &[u8]) -> Result<Handle> {
        let mut module = null_mut();
        call!(self, "cuModuleLoadData"(&mut module => *mut Handle, cubin.as_ptr() => *const u8))
            .map(|()| module)
    }

    /// Runs a kernel, and returns what each argument's buffer holds then.
    pub fn run(&self, cubin: &[u8], launch: &Launch) -> Result<Vec<Vec<u32>>> {
        let (module, name, mut function) = (self.load(cubin)?, CString::new(launch.kernel)?, null_mut());
        call!(self, "cuModuleGetFunction"(&mut function => *mut Handle, module => Handle, name.as_ptr() => *const c_char))?;
        let contents = |argument: &Argument| match argument {
            Argument::Number(_) => Vec::new(),
            Argument::Buffer(words) => words.clone(),
            Argument::Clocks(_) => vec![0; 2 * (launch.threads * launch.grid[0]) as usize],
        };
        let (mut values, mut buffers) =
            (vec![0u64; launch.arguments.len()], Vec::from_iter(launch.arguments.iter().map(contents)));
        for ((value, argument), words) in values.iter_mut().zip(&launch.arguments).zip(&buffers) {
            if let Argument::Number(number) = argument {
                *value = (*number).into();
            } else {
                call!(self, "cuMemAlloc_v2"(value => *mut u64, 4 * words.len() => usize))?;
                call!(self, "cuMemcpyHtoD_v2"(*value => u64, words.as_ptr() => *const u32, 4 * words.len() => usize))?;
            }
        }
        let pointers: Vec<*const u64> = values.iter().map(std::ptr::from_ref).collect();
        call!(self, "cuLaunchKernel"(
            function => Handle, launch.grid[0] => u32, launch.grid[1] => u32, 1 => u32, launch.threads => u32, 1 => u32, 1 => u32,
            0 => u32, null_mut() => Handle, pointers.as_ptr() => *const *const u64, null_mut() => Handle
        ))?;
        call!(self, "cuCtxSynchronize"())?;
        for (value, words) in values.into_iter().zip(&mut buffers).filter(|own| !own.1.is_empty()) {
            call!(self, "cuMemcpyDtoH_v2"(words.as_mut_ptr() => *mut u32, value => u64, 4 * words.len() => usize))?;
        }
        Ok(buffers)
    }
}
