#include "platformer/scenery.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace platformer {

Scenery read_scenery(const std::string& path) {
    Scenery scenery;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (line.find("<data encoding=\"csv\">") != std::string::npos) {
            scenery.layers.emplace_back();
        } else if (!scenery.layers.empty()) {
            std::replace(line.begin(), line.end(), ',', ' ');
            std::istringstream row(line);
            int count = 0;
            for (int tile = 0; row >> tile; ++count) {
                scenery.layers.back().push_back(tile);
            }
            scenery.columns = std::max(scenery.columns, count);
        }
    }
    if (scenery.columns == 0) {
        throw std::runtime_error("No tiles could be read from " + path);
    }
    return scenery;
}

} // namespace platformer
