// Preloaded into a program, it writes the fat binaries that the wrappers of one loaded module point to.
// MODULE is the module's path, or empty for the program. WRAPPERS is the address and size of its .nvFatBinSegment.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <link.h>

struct FatBinary { uint32_t magic; uint16_t version, header_size; uint64_t size; };
struct Wrapper { uint32_t magic, version; const FatBinary *binary; const void *prelinked; };

static int dump(dl_phdr_info *module, size_t, void *) {
  if (strcmp(module->dlpi_name, getenv("MODULE")) != 0) return 0;
  unsigned long address = 0, size = 0;
  sscanf(getenv("WRAPPERS"), "%lu %lu", &address, &size);
  auto *wrappers = reinterpret_cast<const Wrapper *>(module->dlpi_addr + address);
  FILE *out = fopen(getenv("OUT"), "wb");
  for (size_t i = 0; i < size / sizeof(Wrapper); i++)
    fwrite(wrappers[i].binary, 1, wrappers[i].binary->header_size + wrappers[i].binary->size, out);
  fclose(out);
  return 1;
}

__attribute__((destructor)) static void at_exit() { dl_iterate_phdr(dump, nullptr); }
