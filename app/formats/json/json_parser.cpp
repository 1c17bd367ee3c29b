#include "formats/disk/text_input.hpp"
#include "formats/json/json_input.hpp"
#include "formats/json/json_node.hpp"
#include "model/base/limits.hpp"

#include <nlohmann/json.hpp>

#include <QObject>

#include <unordered_map>
#include <unordered_set>

namespace hitmask::app {
namespace {

/// An iterator whose place its owner can see. The parser does not tell its handler where it is.
struct SharedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** place;

    reference operator*() const { return **place; }
    SharedCursor& operator++() {
        ++*place;
        return *this;
    }
    bool operator==(const SharedCursor& other) const { return *place == *other.place; }
};

class TreeBuilder : public nlohmann::json_sax<nlohmann::json> {
public:
    enum class Manner { Lenient, Strict };

    TreeBuilder(const FileData& file, Manner manner)
        : m_path(file.path), m_text(asUtf8(file.bytes)), m_next(m_text.cbegin()),
          m_isStrict(manner == Manner::Strict) {}

    JsonNode build() && {
        // The parser would take it for the end of the text.
        if (const qsizetype nul = m_isStrict ? m_text.indexOf('\0') : -1; nul >= 0) {
            throw Refusal{nulError(m_path, lineAt(m_text, nul))};
        }
        constexpr bool readsToEnd = true;
        const bool skipsComments = !m_isStrict;
        const char* end = m_text.cend();
        nlohmann::json::sax_parse(SharedCursor{&m_next}, SharedCursor{&end}, this,
                                  nlohmann::json::input_format_t::json, readsToEnd, skipsComments);
        return std::move(m_root);
    }

    bool null() override { return put({}); }
    bool boolean(bool value) override { return put({value}); }
    bool number_integer(number_integer_t value) override { return putNumber(static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) override { return putNumber(static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t&) override { return putNumber(value); }
    bool binary(binary_t&) override { return put({}); }
    bool start_object(std::size_t) override { return open({JsonNode::Members()}); }
    bool start_array(std::size_t) override { return open({JsonNode::List()}); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool string(string_t& value) override {
        checkText(value);
        return put({QByteArray::fromStdString(value)});
    }

    bool key(string_t& name) override {
        checkText(name);
        if (m_isStrict && !m_keys.back().insert(name).second) {
            throw Refusal{{m_path,
                           QObject::tr("It has \"%2\" twice in one object, the second time at line %1.")
                               .arg(lineAt(m_text, parsedLength()))
                               .arg(QString::fromStdString(name)),
                           QObject::tr("Make one of the two, as they may be left from a merge.")}};
        }
        m_name = name;
        return true;
    }

    bool parse_error(std::size_t position, const std::string&, const nlohmann::json::exception&) override {
        const auto at = static_cast<qsizetype>(position) - 1;
        if (const QByteArray start = m_text.mid(at, 2); m_isStrict && (start == "//" || start == "/*")) {
            throw Refusal{
                {m_path,
                 QObject::tr("It has a comment at line %1, which saving would drop.").arg(lineAt(m_text, at)),
                 QObject::tr("Remove the comment.")}};
        }
        throw Refusal{syntaxError(m_path, m_text, "JSON",
                                  at < m_text.size() ? std::optional(lineAt(m_text, at)) : std::nullopt)};
    }

private:
    qsizetype parsedLength() const { return m_next - m_text.cbegin(); }

    void checkText(const string_t& text) const {
        if (m_isStrict && text.find('\0') != string_t::npos) {
            throw Refusal{nulError(m_path, lineAt(m_text, parsedLength()))};
        }
    }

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
            throw Refusal{nestingError(m_path)};
        }
        m_open.push_back(&place(std::move(node)));
        m_keys.emplace_back();
        return true;
    }

    bool close() {
        m_open.pop_back();
        m_keys.pop_back();
        return true;
    }

    QString m_path;
    QByteArray m_text;
    const char* m_next;
    bool m_isStrict;
    JsonNode m_root;
    std::vector<JsonNode*> m_open;
    /// For each open node; filled only when strict.
    std::vector<std::unordered_set<std::string>> m_keys;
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
    return {file.path, TreeBuilder(file, TreeBuilder::Manner::Lenient).build()};
}

JsonValue JsonValue::parseStrictly(const FileData& file) {
    orThrow(checkEncoding(file));
    return {file.path, TreeBuilder(file, TreeBuilder::Manner::Strict).build()};
}

} // namespace hitmask::app
