#include "formats/disk/text_input.hpp"
#include "formats/json/json_input.hpp"
#include "formats/json/json_node.hpp"
#include "model/base/limits.hpp"

#include <nlohmann/json.hpp>

#include <QObject>

#include <unordered_map>

namespace hitmask::app {
namespace {

class TreeBuilder : public nlohmann::json_sax<nlohmann::json> {
public:
    TreeBuilder(QString path, QByteArray text) : m_path(std::move(path)), m_text(std::move(text)) {}

    JsonNode build() && {
        constexpr bool isStrict = true;
        constexpr bool skipsComments = true;
        nlohmann::json::sax_parse(m_text.cbegin(), m_text.cend(), this, nlohmann::json::input_format_t::json,
                                  isStrict, skipsComments);
        return std::move(m_root);
    }

    bool null() override { return put({}); }
    bool boolean(bool value) override { return put({value}); }
    bool number_integer(number_integer_t value) override { return putNumber(static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) override { return putNumber(static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t&) override { return putNumber(value); }
    bool string(string_t& value) override { return put({QByteArray::fromStdString(value)}); }
    bool binary(binary_t&) override { return put({}); }
    bool start_object(std::size_t) override { return open({JsonNode::Members()}); }
    bool start_array(std::size_t) override { return open({JsonNode::List()}); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        m_name = name;
        return true;
    }

    bool parse_error(std::size_t position, const std::string&, const nlohmann::json::exception&) override {
        const auto at = static_cast<qsizetype>(position) - 1;
        throw ReadError{
            syntaxError(m_path, m_text, "JSON",
                        at < m_text.size() ? std::optional(m_text.left(at).count('\n') + 1) : std::nullopt)};
    }

private:
    bool isInList() const {
        return !m_open.empty() && !std::holds_alternative<JsonNode::Members>(m_open.back()->value);
    }

    JsonNode& place(JsonNode node) {
        if (m_open.empty()) {
            return m_root = std::move(node);
        }
        return isInList() ? m_open.back()->append(std::move(node))
                          : m_open.back()->add(m_name, std::move(node));
    }

    bool put(JsonNode node) {
        place(std::move(node));
        return true;
    }

    bool putNumber(double value) {
        if (isInList() && value >= 0 && value <= std::numeric_limits<std::uint32_t>::max() &&
            value == static_cast<std::uint32_t>(value)) {
            m_open.back()->appendNumber(static_cast<std::uint32_t>(value));
            return true;
        }
        return put({value});
    }

    bool open(JsonNode node) {
        if (m_open.size() >= limits::nesting) {
            throw ReadError{nestingError(m_path)};
        }
        m_open.push_back(&place(std::move(node)));
        return true;
    }

    bool close() {
        m_open.pop_back();
        return true;
    }

    QString m_path;
    QByteArray m_text;
    JsonNode m_root;
    std::vector<JsonNode*> m_open;
    std::string m_name;
};

struct TreeCopier {
    using Tree = nlohmann::ordered_json;

    Tree operator()(std::monostate) const { return nullptr; }
    Tree operator()(bool value) const { return value; }
    Tree operator()(const QByteArray& text) const { return text.toStdString(); }
    Tree operator()(const JsonNode::Numbers& numbers) const { return numbers; }

    Tree operator()(double value) const {
        const bool isWhole = std::abs(value) < 0x1p53 && value == std::floor(value);
        return isWhole ? Tree(static_cast<std::int64_t>(value)) : Tree(value);
    }

    Tree operator()(const JsonNode::List& list) const {
        Tree tree = Tree::array();
        for (const JsonNode& element : list) {
            tree.push_back(std::visit(*this, element.value));
        }
        return tree;
    }

    Tree operator()(const JsonNode::Members& members) const {
        // The tree's own look-up passes every member.
        std::unordered_map<std::string_view, std::ptrdiff_t> places;
        Tree tree = Tree::object();
        auto& copies = tree.get_ref<Tree::object_t&>();
        copies.reserve(members.size());
        for (const auto& [name, node] : members) {
            const auto [place, isNew] = places.try_emplace(name, std::ssize(copies));
            if (isNew) {
                copies.emplace_back(name, nullptr);
            }
            (copies.begin() + place->second)->second = std::visit(*this, node.value);
        }
        return tree;
    }
};

} // namespace

nlohmann::ordered_json JsonValue::tree() const {
    return m_node ? std::visit(TreeCopier(), m_node->value) : nullptr;
}

JsonValue JsonValue::parse(const FileData& file) {
    return {file.path, TreeBuilder(file.path, asUtf8(file.bytes)).build()};
}

QSet<QByteArray> outermostNames(const FileData& file) {
    QSet<QByteArray> names;
    const QByteArray start = asUtf8(file.bytes.left(4096)).trimmed();
    if (!start.startsWith('{') && !start.startsWith("//") && !start.startsWith("/*")) {
        return names;
    }
    const QByteArray text = asUtf8(file.bytes);
    QByteArrayView latest;
    qsizetype depth = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char character = text[at];
        if (character == '"') {
            const qsizetype first = ++at;
            while (at < text.size() && text[at] != '"') {
                at += text[at] == '\\' ? 2 : 1;
            }
            latest = QByteArrayView(text).sliced(first, std::min(at, text.size()) - first);
        } else if (character == '[' || character == '{') {
            ++depth;
        } else if (character == ']' || character == '}') {
            --depth;
        } else if (character == ':' && depth == 1) {
            names.insert(std::exchange(latest, {}).toByteArray());
        }
    }
    return names;
}

} // namespace hitmask::app
