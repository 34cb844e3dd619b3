#include <cstdio>

__global__ void scale(float *x) { x[threadIdx.x] *= 3.0f; }

int main() {
    float *x;
    if (cudaMallocManaged(&x, sizeof(float)) != cudaSuccess) return std::puts("there is no GPU"), 2;
    *x = 1;
    scale<<<1, 1>>>(x);
    if (cudaDeviceSynchronize() != cudaSuccess) return 1;
    std::printf("%g\n", *x);
}
