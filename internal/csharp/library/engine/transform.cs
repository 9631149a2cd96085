using System.Collections;
using UnityEngine.Internal;

namespace UnityEngine
{
    // World space is that of the file: a prefab's root stands where it is stored.
    class Transform : Component, IEnumerable
    {
        Transform m_Father;
        Transform[] m_Children = new Transform[0];
        bool m_Placed = true;   // unknown if the real parent is: a prefab's root may be put under anything
        bool m_Anchored = true; // unknown if m_Father is only the nearest known ancestor
        bool m_Complete = true; // unknown if an unreadable part may hold more children

        Transform(GameObject holder) { m_GameObject = holder; }

        Vector3 localPosition { get; set; }
        Quaternion localRotation { get; set; } = Quaternion.identity;
        Vector3 localScale { get; set; } = Vector3.one;
        Vector3 localEulerAngles { get => localRotation.eulerAngles; set { localRotation = Quaternion.Euler(value); } }
        extern bool hasChanged { get; set; }
        extern Matrix4x4 localToWorldMatrix { get; }
        extern Matrix4x4 worldToLocalMatrix { get; }

        Transform Frame => Search.Given(m_Anchored, m_Father);

        Vector3 position
        {
            get => (object)Frame == null ? localPosition : Frame.TransformPoint(localPosition);
            set { localPosition = (object)Frame == null ? value : Frame.InverseTransformPoint(value); }
        }

        Quaternion rotation
        {
            get => (object)Frame == null ? localRotation : Frame.rotation * Mirrored(localRotation, Frame.Mirroring);
            set { localRotation = (object)Frame == null ? value : Mirrored(Quaternion.Inverse(Frame.rotation) * value, Frame.Mirroring); }
        }

        // A negative scale at or above a transform mirrors the turns below it.
        Vector3 Mirroring => (object)Frame == null ? localScale : Vector3.Scale(localScale, Frame.Mirroring);
        static extern Quaternion Mirrored(Quaternion rotation, Vector3 scale);

        Vector3 lossyScale => (object)Frame == null ? localScale : LossyScale(Lineage());
        static extern Vector3 LossyScale(Transform[] lineage);
        Transform[] Lineage() => (object)Frame == null ? new Transform[] { this } : Search.With(Frame.Lineage(), this, 0);

        Vector3 eulerAngles { get => rotation.eulerAngles; set { rotation = Quaternion.Euler(value); } }
        Vector3 forward { get => rotation * Vector3.forward; set { rotation = Quaternion.LookRotation(value); } }
        Vector3 right { get => rotation * Vector3.right; set { rotation = Quaternion.FromToRotation(Vector3.right, value); } }
        Vector3 up { get => rotation * Vector3.up; set { rotation = Quaternion.FromToRotation(Vector3.up, value); } }

        Vector3 TransformPoint(float x, float y, float z) => TransformPoint(new Vector3(x, y, z));
        Vector3 TransformDirection(float x, float y, float z) => TransformDirection(new Vector3(x, y, z));
        Vector3 TransformDirection(Vector3 direction) => rotation * direction;
        Vector3 InverseTransformDirection(Vector3 direction) => Quaternion.Inverse(rotation) * direction;

        Vector3 TransformVector(Vector3 vector)
        {
            Vector3 inParent = localRotation * Vector3.Scale(vector, localScale);
            return (object)Frame == null ? inParent : Frame.TransformVector(inParent);
        }

        Vector3 TransformPoint(Vector3 position)
        {
            Vector3 inParent = localRotation * Vector3.Scale(position, localScale) + localPosition;
            return (object)Frame == null ? inParent : Frame.TransformPoint(inParent);
        }

        Vector3 InverseTransformVector(Vector3 vector) => FromParent((object)Frame == null ? vector : Frame.InverseTransformVector(vector));
        Vector3 InverseTransformPoint(Vector3 position) => FromParent(((object)Frame == null ? position : Frame.InverseTransformPoint(position)) - localPosition);

        Vector3 FromParent(Vector3 vector)
        {
            Vector3 v = Quaternion.Inverse(localRotation) * vector, s = localScale;
            return new Vector3(s.x == 0 ? 0 : v.x / s.x, s.y == 0 ? 0 : v.y / s.y, s.z == 0 ? 0 : v.z / s.z);
        }

        void SetPositionAndRotation(Vector3 position, Quaternion rotation) { this.position = position; this.rotation = rotation; }
        void SetLocalPositionAndRotation(Vector3 localPosition, Quaternion localRotation) { this.localPosition = localPosition; this.localRotation = localRotation; }
        void Translate(float x, float y, float z, Space relativeTo = Space.Self) { Translate(new Vector3(x, y, z), relativeTo); }
        void Translate(Vector3 translation, Space relativeTo = Space.Self) { position += relativeTo == Space.Self ? rotation * translation : translation; }
        void Translate(Vector3 translation, Transform relativeTo) { position += relativeTo ? relativeTo.rotation * translation : translation; }
        void Rotate(float xAngle, float yAngle, float zAngle, Space relativeTo = Space.Self) { Rotate(new Vector3(xAngle, yAngle, zAngle), relativeTo); }
        void Rotate(Vector3 eulers, Space relativeTo = Space.Self) { Turn(Quaternion.Euler(eulers), relativeTo); }
        void Rotate(Vector3 axis, float angle, Space relativeTo = Space.Self) { Turn(Quaternion.AngleAxis(angle, axis), relativeTo); }
        void Turn(Quaternion turn, Space relativeTo) { if (relativeTo == Space.Self) localRotation *= turn; else rotation = turn * rotation; }
        void LookAt(Transform target) { LookAt(target, Vector3.up); }
        void LookAt(Transform target, Vector3 worldUp) { if (target) LookAt(target.position, worldUp); }
        void LookAt(Vector3 worldPosition) { LookAt(worldPosition, Vector3.up); }
        void LookAt(Vector3 worldPosition, Vector3 worldUp) { if (worldPosition != position) rotation = Quaternion.LookRotation(worldPosition - position, worldUp); }

        void RotateAround(Vector3 point, Vector3 axis, float angle)
        {
            position = point + Quaternion.AngleAxis(angle, axis) * (position - point);
            Rotate(axis, angle, Space.World);
        }

        Transform parent { get => Search.Given(m_Placed, Frame); set { SetParent(value); } }
        Transform root => (object)parent == null ? this : parent.root;
        bool IsChildOf(Transform parent) => (object)parent == (object)this || (object)this.parent != null && this.parent.IsChildOf(parent);

        void SetParent(Transform parent, bool worldPositionStays = true)
        {
            if (!worldPositionStays) { MoveUnder(parent); return; }
            Vector3 position = this.position, scale = lossyScale;
            Quaternion rotation = this.rotation;
            MoveUnder(parent);
            SetPositionAndRotation(position, rotation);
            localScale = Vector3.one;
            Vector3 inherited = lossyScale;
            localScale = new Vector3(scale.x / inherited.x, scale.y / inherited.y, scale.z / inherited.z);
        }

        void MoveUnder(Transform parent)
        {
            if ((object)m_Father != null) m_Father.m_Children = Search.Without(m_Father.m_Children, this);
            if ((object)parent != null) parent.m_Children = Search.With(parent.m_Children, this);
            m_Father = parent;
            m_Placed = m_Anchored = true;
        }

        Transform[] AllChildren => Search.Given(m_Complete, m_Children);
        int childCount => AllChildren.Length;
        Transform GetChild(int index) => AllChildren[index];
        IEnumerator GetEnumerator() { for (int i = 0; i < childCount; i++) yield return GetChild(i); }
        void DetachChildren() { foreach (Transform child in m_Children) child.SetParent(null); }
        void SetAsFirstSibling() { SetSiblingIndex(0); }
        void SetAsLastSibling() { SetSiblingIndex(int.MaxValue); }
        void SetSiblingIndex(int index) { if ((object)m_Father != null) m_Father.m_Children = Search.With(Search.Without(m_Father.m_Children, this), this, index); }
        int GetSiblingIndex() => (object)parent == null ? IndexInScene() : System.Array.IndexOf(parent.AllChildren, this);
        extern int IndexInScene();

        Transform Find(string n)
        {
            if (n == "") return this;
            int slash = n.IndexOf('/');
            string first = slash < 0 ? n : n.Substring(0, slash), rest = slash < 0 ? "" : n.Substring(slash + 1);
            if (first == "..") return parent?.Find(rest);
            foreach (Transform child in m_Children)
            {
                Transform found = child.name == first ? child.Find(rest) : null;
                if ((object)found != null) return found;
            }
            return Search.Given<Transform>(m_Complete, null);
        }
    }

    // Layout decides a rectangle's place and size, so only what goes into it is known.
    class RectTransform : Transform
    {
        Vector2 anchorMin { get; set; }
        Vector2 anchorMax { get; set; }
        Vector2 pivot { get; set; }
        extern Vector2 anchoredPosition { get; set; }
        extern Vector2 sizeDelta { get; set; }
        extern Vector2 offsetMin { get; set; }
        extern Vector2 offsetMax { get; set; }
        extern Rect rect { get; }
    }
}
