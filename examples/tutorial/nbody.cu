// The pull of 256 bodies on each of them.
#include <cstdio>

constexpr int BODIES = 256;

__global__ void pull(const float4 *bodies, float3 *pulls) {
    __shared__ float4 all[BODIES];
    float4 own = all[threadIdx.x] = bodies[threadIdx.x];
    __syncthreads();
    float3 sum = {0, 0, 0};
#pragma unroll 8
    for (int other = 0; other < BODIES; other++) {
        float x = all[other].x - own.x, y = all[other].y - own.y, z = all[other].z - own.z;
        float inverse = rsqrtf(x * x + (y * y + (z * z + 0.01f)));
        float force = all[other].w * inverse * inverse * inverse;
        sum = {sum.x + force * x, sum.y + force * y, sum.z + force * z};
    }
    pulls[threadIdx.x] = sum;
}

int main() {
    float4 *bodies;
    float3 *pulls;
    if (cudaMallocManaged(&bodies, BODIES * sizeof *bodies) || cudaMallocManaged(&pulls, BODIES * sizeof *pulls)) {
        return puts("there is no GPU"), 2;
    }
    for (int index = 0; index < BODIES; index++) bodies[index] = {index * 0.5f, index % 7 * 1.0f, index % 3 * 1.0f, 1};
    pull<<<1, BODIES>>>(bodies, pulls);
    if (cudaDeviceSynchronize()) return puts("the kernel has failed"), 1;
    printf("%a %a %a\n", pulls[0].x, pulls[0].y, pulls[0].z);
}
