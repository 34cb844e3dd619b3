// arch: sm_90a flags:
// An FP8 product in which one warpgroup only copies, with 40 registers, and two multiply, with 232.
#include <stdint.h>

struct alignas(64) TensorMap { uint64_t opaque[16]; };
constexpr int STAGES = 4, DEPTH = 128, TILE = 16384;

#define FOUR(d, i) "+f"(d[i]), "+f"(d[i + 1]), "+f"(d[i + 2]), "+f"(d[i + 3])
#define SIXTEEN(d, i) FOUR(d, i), FOUR(d, i + 4), FOUR(d, i + 8), FOUR(d, i + 12)

__device__ __forceinline__ void multiply(float *d, uint64_t a, uint64_t b, int adds) {
    asm volatile("{.reg .pred p; setp.ne.b32 p, %66, 0; wgmma.mma_async.sync.aligned.m64n128k32.f32.e4m3.e4m3 {"
                 "%0,%1,%2,%3,%4,%5,%6,%7,%8,%9,%10,%11,%12,%13,%14,%15,%16,%17,%18,%19,%20,%21,%22,%23,"
                 "%24,%25,%26,%27,%28,%29,%30,%31,%32,%33,%34,%35,%36,%37,%38,%39,%40,%41,%42,%43,%44,"
                 "%45,%46,%47,%48,%49,%50,%51,%52,%53,%54,%55,%56,%57,%58,%59,%60,%61,%62,%63"
                 "}, %64, %65, p, 1, 1;}"
                 : SIXTEEN(d, 0), SIXTEEN(d, 16), SIXTEEN(d, 32), SIXTEEN(d, 48)
                 : "l"(a), "l"(b), "r"(adds));
}

__device__ __forceinline__ void wait(uint32_t barrier, int phase) {
    asm volatile("{.reg .pred p; W: mbarrier.try_wait.parity.shared::cta.b64 p, [%0], %1; @!p bra W;}"
                 :: "r"(barrier), "r"(phase) : "memory");
}

__device__ __forceinline__ void copy(uint32_t to, const TensorMap *map, uint32_t barrier, int x, int y) {
    asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%3, %4}], [%2];"
                 :: "r"(to), "l"(map), "r"(barrier), "r"(x), "r"(y) : "memory");
}

extern "C" __global__ void __launch_bounds__(384, 1)
gemm(const __grid_constant__ TensorMap a, const __grid_constant__ TensorMap b, const float *scales, float *out, int depth) {
    extern __shared__ __align__(1024) char memory[];
    uint32_t tiles = __cvta_generic_to_shared(memory), full = tiles + STAGES * 2 * TILE, empty = full + STAGES * 8;
    int thread = threadIdx.x;
    for (int stage = 0; thread == 0 && stage < STAGES; stage++) {
        asm volatile("mbarrier.init.shared::cta.b64 [%0], 1;" :: "r"(full + stage * 8));
        asm volatile("mbarrier.init.shared::cta.b64 [%0], 256;" :: "r"(empty + stage * 8));
    }
    __syncthreads();
    if (__shfl_sync(~0u, thread / 128, 0) == 2) {
        asm volatile("setmaxnreg.dec.sync.aligned.u32 40;");
        for (int step = 0; thread == 256 && step < depth / DEPTH; step++) {
            uint32_t stage = step % STAGES, tile = tiles + stage * 2 * TILE;
            wait(empty + stage * 8, ~(step / STAGES) & 1);
            asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], 32768;" :: "r"(full + stage * 8));
            copy(tile, &a, full + stage * 8, step * DEPTH, blockIdx.y * 128);
            copy(tile + TILE, &b, full + stage * 8, step * DEPTH, blockIdx.x * 128);
        }
        return;
    }
    asm volatile("setmaxnreg.inc.sync.aligned.u32 232;");
    float part[64], sum[64] = {};
#pragma unroll 1
    for (int step = 0; step < depth / DEPTH; step++) {
        uint32_t stage = step % STAGES;
        wait(full + stage * 8, step / STAGES & 1);
        float scale = scales[step * 256 + thread];
        uint64_t tile = 1ull << 62 | (tiles + stage * 2 * TILE) >> 4;
        for (int i = 0; i < 64; i++) asm volatile("" : "+f"(part[i]) :: "memory");
        asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
#pragma unroll
        for (int k = 0; k < DEPTH / 32; k++) multiply(part, tile + 2 * k, tile + TILE / 16 + 2 * k, k);
        asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory");
        asm volatile("wgmma.wait_group.sync.aligned 0;" ::: "memory");
        for (int i = 0; i < 64; i++) asm volatile("" : "+f"(part[i]) :: "memory");
        asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" :: "r"(empty + stage * 8));
        for (int i = 0; i < 64; i++) sum[i] += scale * part[i];
    }
    for (int i = 0; i < 64; i++) out[i * 256 + thread] = sum[i];
}
