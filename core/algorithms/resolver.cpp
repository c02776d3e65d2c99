#include "core/algorithms/resolver.hpp"

namespace tileprobe {

std::vector<Reply> Resolver::resolve_all(std::span<const Query> queries) const {
    std::vector<Reply> replies;
    for (const Query& query : queries) {
        try {
            replies.push_back({resolve(*query.grid, query.request)});
        } catch (const LaneOverrun&) {
            replies.push_back({{}, std::current_exception()});
            break;
        } catch (const LaneFailure&) {
            replies.push_back({{}, std::current_exception()});
        }
    }
    return replies;
}

} // namespace tileprobe
