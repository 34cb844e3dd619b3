// A stand-in for the CUDA driver that runs nothing. It hands out the cubin that COMPILED names, and saves each one that is loaded under LOADED.
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iterator>
#include <string>

#include <elf.h>
#include <unistd.h>

extern "C" {
int cuInit() { return std::getenv("COMPILED") ? 0 : 100; }
int cuDeviceGet() { return 0; }
int cuDeviceGetName(char *name) { return std::strcpy(name, "no GPU"), 0; }
int cuDeviceGetAttribute(int *value, int which) {
    int sm = std::atoi(std::getenv("SM"));
    return *value = which == 75 ? sm / 10 : sm % 10, 0;
}
int cuDevicePrimaryCtxRetain() { return 0; }
int cuCtxSetCurrent() { return 0; }
int cuLinkCreate_v2() { return 0; }
int cuLinkAddData_v2() { return 0; }
int cuLinkComplete(void *, const char **cubin, size_t *size) {
    std::ifstream file(std::getenv("COMPILED"), std::ios::binary);
    static std::string bytes{std::istreambuf_iterator<char>(file), {}};
    return *cubin = bytes.data(), *size = bytes.size(), 0;
}
int cuModuleLoadData(void *, const Elf64_Ehdr *cubin) {
    std::ofstream file(std::getenv("LOADED") + ("/" + std::to_string(getpid())), std::ios::binary);
    file.write(reinterpret_cast<const char *>(cubin), cubin->e_phoff + cubin->e_phnum * sizeof(Elf64_Phdr));
    return 0;
}
int cuModuleGetFunction() { return 0; }
int cuMemAlloc_v2(void **buffer, size_t size) { return *buffer = std::malloc(size), 0; }
int cuMemcpyHtoD_v2(void *to, const void *from, size_t size) { return std::memcpy(to, from, size), 0; }
int cuMemcpyDtoH_v2(void *to, const void *from, size_t size) { return std::memcpy(to, from, size), 0; }
int cuLaunchKernel() { return 0; }
int cuCtxSynchronize() { return 0; }
}
