// Prints what NVIDIA's calculator makes of a grid of resources, on each architecture that its traits describe.
#include <cstdio>

#include <cuda/__device/arch_traits.h>
#include <cuda_occupancy.h>

// The traits name this in a message for an unknown architecture, and the program needs no runtime library otherwise.
extern "C" const char* cudaGetErrorString(cudaError_t) { return "no runtime"; }

int main() {
    for (int sm : {50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 88, 89, 90, 100, 101, 103, 107, 110, 120, 121}) {
        // These two have no traits of their own. sm_101 is the old name of sm_110.
        auto traits = cuda::arch_traits_for(cuda::compute_capability{sm == 72 ? 70 : sm == 101 ? 110 : sm});
        cudaOccDeviceProp device;
        device.computeMajor = sm / 10;
        device.computeMinor = sm % 10;
        device.maxThreadsPerBlock = traits.max_threads_per_block;
        device.maxThreadsPerMultiprocessor = traits.max_threads_per_multiprocessor;
        device.regsPerBlock = traits.max_registers_per_block;
        device.regsPerMultiprocessor = traits.max_registers_per_multiprocessor;
        device.warpSize = traits.warp_size;
        device.sharedMemPerBlock = traits.max_shared_memory_per_block;
        device.sharedMemPerMultiprocessor = traits.max_shared_memory_per_multiprocessor;
        device.sharedMemPerBlockOptin = traits.max_shared_memory_per_block_optin;
        device.reservedSharedMemPerBlock = traits.reserved_shared_memory_per_block;
        device.numSms = 1;
        for (int threads : {1, 32, 33, 64, 96, 128, 160, 192, 256, 288, 384, 512, 640, 768, 1000, 1024, 1025})
            for (int registers : {0, 8, 16, 24, 25, 32, 33, 40, 48, 56, 64, 65, 72, 80, 96, 104, 128, 129, 168, 200, 232, 255})
                for (int shared : {0, 1, 1024, 2049, 3200, 7168, 12000, 16384, 32768, 49152, 49153, 65536, 65537, 98304, 101376,
                                   101377, 115712, 166912, 166913, 232448, 232449})
                    for (int barriers : {0, 1, 2, 5, 16}) {
                        cudaOccFuncAttributes kernel;
                        kernel.maxThreadsPerBlock = 1024;
                        kernel.numRegs = registers;
                        kernel.numBlockBarriers = barriers;
                        kernel.shmemLimitConfig = FUNC_SHMEM_LIMIT_OPTIN;
                        kernel.maxDynamicSharedSizeBytes = shared;
                        cudaOccDeviceState state;
                        cudaOccResult result;
                        if (cudaOccMaxActiveBlocksPerMultiprocessor(&result, &device, &kernel, &state, threads, shared)) return 1;
                        printf("%d %d %d %d %d %d %u\n", sm, threads, registers, shared, barriers,
                               result.activeBlocksPerMultiprocessor, result.limitingFactors);
                    }
    }
}
