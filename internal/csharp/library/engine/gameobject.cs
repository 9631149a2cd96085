using System;
using System.Collections.Generic;
using UnityEngine.Internal;

namespace UnityEngine
{
    class GameObject : Object
    {
        Transform m_Transform;
        Component[] m_Added = new Component[0]; // those that the files do not hold

        GameObject(string name = "New Game Object", params Type[] components)
        {
            m_Name = name;
            m_Transform = new Transform(this);
            m_Added = new Component[] { m_Transform };
            foreach (Type type in components) AddComponent(type);
        }

        Transform transform => m_Transform;
        GameObject gameObject => this;
        int layer { get; set; }
        [Key("m_TagString")] string tag { get; set; } = "Untagged";
        [Key("m_IsActive")] bool activeSelf { get; set; } = true;
        bool activeInHierarchy => activeSelf && ((object)m_Transform.m_Father == null || m_Transform.m_Father.gameObject.activeInHierarchy);
        extern bool isStatic { get; set; }
        extern SceneManagement.Scene scene { get; }
        void SetActive(bool value) { activeSelf = value; }
        bool CompareTag(string tag) => this.tag == tag;

        T AddComponent<T>() => (T)(object)AddComponent(typeof(T));

        Component AddComponent(Type componentType)
        {
            var component = (Component)Lifetime.Create(componentType);
            component.m_GameObject = this;
            m_Added = Search.With(m_Added, component);
            if (component is MonoBehaviour && activeSelf) Lifetime.RunAwake(new Object[] { component });
            return component;
        }

        Component GetComponent(Type type) => Search.On(this, type);
        Component GetComponentInChildren(Type type, bool includeInactive = false) => Search.Below(this, type, includeInactive);
        Component GetComponentInParent(Type type, bool includeInactive = false) => Search.Above(this, type);
        extern Component GetComponent(string type);
        bool TryGetComponent(Type type, out Component component) => (object)(component = GetComponent(type)) != null;

        T GetComponent<T>() => (T)(object)GetComponent(typeof(T));
        T GetComponentInChildren<T>(bool includeInactive = false) => (T)(object)GetComponentInChildren(typeof(T), includeInactive);
        T GetComponentInParent<T>(bool includeInactive = false) => (T)(object)GetComponentInParent(typeof(T), includeInactive);
        bool TryGetComponent<T>(out T component) => (object)(component = GetComponent<T>()) != null;

        T[] GetComponents<T>() => Search.AllOn(this, typeof(T), new List<T>()).ToArray();
        T[] GetComponentsInChildren<T>(bool includeInactive = false) => Search.AllBelow(this, typeof(T), includeInactive, new List<T>()).ToArray();
        T[] GetComponentsInParent<T>(bool includeInactive = false) => Search.AllAbove(this, typeof(T), new List<T>()).ToArray();
        Component[] GetComponents(Type type) => Search.AllOn(this, type, new List<Component>()).ToArray();
        Component[] GetComponentsInChildren(Type type, bool includeInactive = false) =>
            Search.AllBelow(this, type, includeInactive, new List<Component>()).ToArray();
        void GetComponents<T>(List<T> results) { results.Clear(); Search.AllOn(this, typeof(T), results); }
        void GetComponentsInChildren<T>(List<T> results) { GetComponentsInChildren(false, results); }
        void GetComponentsInChildren<T>(bool includeInactive, List<T> results) { results.Clear(); Search.AllBelow(this, typeof(T), includeInactive, results); }

        void SendMessage(string methodName, SendMessageOptions options) { SendMessage(methodName); }
        void SendMessage(string methodName, object value = null, SendMessageOptions options = 0) { Search.Send(GetComponents<MonoBehaviour>(), methodName, value); }
        void BroadcastMessage(string methodName, SendMessageOptions options) { BroadcastMessage(methodName); }
        void BroadcastMessage(string methodName, object parameter = null, SendMessageOptions options = 0)
        { Search.Send(GetComponentsInChildren<MonoBehaviour>(), methodName, parameter); }

        static extern GameObject Find(string name);
        static extern GameObject FindWithTag(string tag);
        static extern GameObject FindGameObjectWithTag(string tag);
        static extern GameObject[] FindGameObjectsWithTag(string tag);
        static extern GameObject CreatePrimitive(PrimitiveType type);
    }

    [Complete] class Component : Object
    {
        GameObject m_GameObject;

        GameObject gameObject => m_GameObject;
        Transform transform => m_GameObject.m_Transform;
        override string name { get => m_GameObject.name; set { m_GameObject.name = value; } }
        string tag { get => m_GameObject.tag; set { m_GameObject.tag = value; } }
        bool CompareTag(string tag) => this.tag == tag;

        extern Component GetComponent(string type);
        Component GetComponent(Type type) => m_GameObject.GetComponent(type);
        Component GetComponentInChildren(Type t, bool includeInactive = false) => m_GameObject.GetComponentInChildren(t, includeInactive);
        Component GetComponentInParent(Type t, bool includeInactive = false) => m_GameObject.GetComponentInParent(t, includeInactive);
        Component[] GetComponents(Type type) => m_GameObject.GetComponents(type);
        Component[] GetComponentsInChildren(Type t, bool includeInactive = false) => m_GameObject.GetComponentsInChildren(t, includeInactive);
        bool TryGetComponent(Type type, out Component component) => m_GameObject.TryGetComponent(type, out component);

        T GetComponent<T>() => m_GameObject.GetComponent<T>();
        T GetComponentInChildren<T>(bool includeInactive = false) => m_GameObject.GetComponentInChildren<T>(includeInactive);
        T GetComponentInParent<T>(bool includeInactive = false) => m_GameObject.GetComponentInParent<T>(includeInactive);
        bool TryGetComponent<T>(out T component) => m_GameObject.TryGetComponent<T>(out component);
        T[] GetComponents<T>() => m_GameObject.GetComponents<T>();
        T[] GetComponentsInChildren<T>(bool includeInactive = false) => m_GameObject.GetComponentsInChildren<T>(includeInactive);
        T[] GetComponentsInParent<T>(bool includeInactive = false) => m_GameObject.GetComponentsInParent<T>(includeInactive);
        void GetComponents<T>(List<T> results) { m_GameObject.GetComponents(results); }
        void GetComponentsInChildren<T>(List<T> results) { m_GameObject.GetComponentsInChildren(results); }
        void GetComponentsInChildren<T>(bool includeInactive, List<T> result) { m_GameObject.GetComponentsInChildren(includeInactive, result); }

        void SendMessage(string methodName, SendMessageOptions options) { SendMessage(methodName); }
        void SendMessage(string methodName, object value = null, SendMessageOptions options = 0) { m_GameObject.SendMessage(methodName, value); }
        void BroadcastMessage(string methodName, SendMessageOptions options) { BroadcastMessage(methodName); }
        void BroadcastMessage(string methodName, object parameter = null, SendMessageOptions options = 0) { m_GameObject.BroadcastMessage(methodName, parameter); }
    }
}
