// Loads the example as an engine would, knowing nothing of aislelab.
#include <iostream>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

int main(int count, char** words) {
    if (count != 2) {
        std::cerr << "usage: embed_host SHARED_OBJECT\n";
        return 2;
    }
#ifdef _WIN32
    HMODULE plugin = LoadLibraryA(words[1]);
    FARPROC entry = plugin != nullptr ? GetProcAddress(plugin, "play_example") : nullptr;
#else
    void* plugin = dlopen(words[1], RTLD_NOW | RTLD_LOCAL);
    void* entry = plugin != nullptr ? dlsym(plugin, "play_example") : nullptr;
#endif
    if (entry == nullptr) {
        std::cerr << "cannot load play_example from " << words[1] << '\n';
        return 1;
    }
    // Any function may be cast by way of this type without a warning.
    return reinterpret_cast<int (*)()>(reinterpret_cast<void (*)()>(entry))();
}
