// GCC 12's std::filesystem::path writes its text as UTF-8, but reads it through the C locale, which
// garbles any name outside ASCII (GCC bug 95048). These take the place of that conversion.
#include <codecvt>
#include <locale>

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE < 13
namespace {

using LocaleFacet = std::codecvt<wchar_t, char, std::mbstate_t>;

const LocaleFacet& utf8_facet() {
    static const auto* const facet = new std::codecvt_utf8_utf16<wchar_t>;
    return *facet;
}

}  // namespace

std::codecvt_base::result LocaleFacet::do_in(state_type& state, const char* from,
                                             const char* from_end, const char*& from_next,
                                             wchar_t* to, wchar_t* to_end,
                                             wchar_t*& to_next) const {
    return utf8_facet().in(state, from, from_end, from_next, to, to_end, to_next);
}

std::codecvt_base::result LocaleFacet::do_out(state_type& state, const wchar_t* from,
                                              const wchar_t* from_end, const wchar_t*& from_next,
                                              char* to, char* to_end, char*& to_next) const {
    return utf8_facet().out(state, from, from_end, from_next, to, to_end, to_next);
}

int LocaleFacet::do_length(state_type& state, const char* from, const char* end,
                           std::size_t most) const {
    return utf8_facet().length(state, from, end, most);
}

int LocaleFacet::do_encoding() const noexcept {
    return utf8_facet().encoding();
}

int LocaleFacet::do_max_length() const noexcept {
    return utf8_facet().max_length();
}
#endif
